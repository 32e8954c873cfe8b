#include <stdio.h>
typedef struct { int v[21][21]; } Grid;
int n, answer;
//@ search
void play(Grid g, int depth) {
    if (depth >= 5) {
//@ score search
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (answer < g.v[i][j]) answer = g.v[i][j];
//@ search
        return;
    }
    for (int d = 0; d < 4; d++) {
//@ move search
        Grid h = {0};
        for (int i = 0; i < n; i++) {
            int line[22] = {0};
            int count = 0, merged = 1;
            for (int j = 0; j < n; j++) {
                int k = d % 2 ? n - 1 - j : j;
                int tile = d < 2 ? g.v[i][k] : g.v[k][i];
                if (tile == 0) continue;
                if (!merged && line[count - 1] == tile) {
                    line[count - 1] *= 2;
                    merged = 1;
                } else {
                    line[count++] = tile;
                    merged = 0;
                }
            }
            for (int j = 0; j < count; j++) {
                int k = d % 2 ? n - 1 - j : j;
                if (d < 2) h.v[i][k] = line[j];
                else h.v[k][i] = line[j];
            }
        }
//@ search
        play(h, depth + 1);
    }
}
//@ input
int main(void) {
    Grid g = {0};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &g.v[i][j]);
//@ search score
    play(g, 0);
    printf("%d\n", answer);
    return 0;
}
