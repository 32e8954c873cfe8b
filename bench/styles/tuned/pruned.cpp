#include <cstdio>
int n, best;
//@ move
int &at(int g[20][20], int d, int line, int k) {
    if (d & 1) k = n - 1 - k;
    return d & 2 ? g[k][line] : g[line][k];
}
void tilt(int from[20][20], int to[20][20], int d) {
    for (int line = 0; line < n; line++) {
        int tiles[21] = {}, count = 0;
        for (int k = 0; k < n; k++)
            if (at(from, d, line, k) > 0) tiles[count++] = at(from, d, line, k);
        int read = 0;
        for (int k = 0; k < n; k++) {
            int tile = read < count ? tiles[read++] : 0;
            if (read < count && tiles[read] == tile) tile += tiles[read++];
            at(to, d, line, k) = tile;
        }
    }
}
//@ search
bool same(int g[20][20], int h[20][20]) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (g[i][j] != h[i][j]) return false;
    return true;
}
void go(int g[20][20], int left) {
//@ score search
    int most = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (g[i][j] > most) most = g[i][j];
    if (most > best) best = most;
//@ search
    if (left == 0 || most << left <= best) return;
    for (int d = 0; d < 4; d++) {
        int next[20][20] = {};
        tilt(g, next, d);
        if (!same(g, next)) go(next, left - 1);
    }
}
//@ input
int main() {
    int g[20][20] = {};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &g[i][j]);
//@ search score
    go(g, 5);
    printf("%d\n", best);
}
