#include <stdio.h>
int n;
//@ move
void push(const int *from, int *to, int first, int along, int across) {
    for (int i = 0; i < n * n; i++) to[i] = 0;
    for (int line = 0; line < n; line++) {
        int w = first + line * across;
        for (int i = 0; i < n; i++) {
            int tile = from[first + line * across + i * along];
            if (!tile) continue;
            if (to[w] == tile) {
                to[w] += tile;
                w += along;
            } else {
                if (to[w]) w += along;
                to[w] = tile;
            }
        }
    }
}
//@ search
int best(const int *cells, int left) {
    int next[400];
//@ score search
    int most = 0;
    for (int i = 0; i < n * n; i++)
        if (cells[i] > most) most = cells[i];
//@ search
    if (left == 0) return most;
    for (int d = 0; d < 4; d++) {
//@ move search
        int along = d < 2 ? 1 : n;
        int across = d < 2 ? n : 1;
        if (d % 2 == 0) push(cells, next, 0, along, across);
        else push(cells, next, (n - 1) * along, -along, across);
//@ search score
        int got = best(next, left - 1);
        if (got > most) most = got;
    }
    return most;
}
//@ input
int main(void) {
    int cells[400];
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &cells[i]);
//@ search score
    printf("%d\n", best(cells, 5));
    return 0;
}
