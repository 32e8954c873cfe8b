#include <stdio.h>
int n, top, b[7][22][22];
//@ move up,down
void vertical(int k, int from, int step) {
    for (int c = 1; c <= n; c++) {
        int w = from, open = 0;
        for (int r = 1; r <= n; r++) b[k + 1][r][c] = 0;
        for (int r = from; r >= 1 && r <= n; r += step) {
            int v = b[k][r][c];
            if (v == 0) continue;
            if (open == v) {
                b[k + 1][w - step][c] = v * 2;
                open = 0;
            } else {
                b[k + 1][w][c] = v;
                open = v;
                w += step;
            }
        }
    }
}
//@ move left,right
void horizontal(int k, int from, int step) {
    for (int r = 1; r <= n; r++) {
        int w = from, open = 0;
        for (int c = 1; c <= n; c++) b[k + 1][r][c] = 0;
        for (int c = from; c >= 1 && c <= n; c += step) {
            int v = b[k][r][c];
            if (v == 0) continue;
            if (open == v) {
                b[k + 1][r][w - step] = v * 2;
                open = 0;
            } else {
                b[k + 1][r][w] = v;
                open = v;
                w += step;
            }
        }
    }
}
//@ search
void walk(int k) {
//@ score search
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (top < b[k][r][c]) top = b[k][r][c];
//@ search
    if (k == 5) return;
    for (int d = 0; d < 4; d++) {
//@ move search
        if (d == 0) vertical(k, 1, 1);
        else if (d == 1) vertical(k, n, -1);
        else if (d == 2) horizontal(k, 1, 1);
        else horizontal(k, n, -1);
//@ search
        walk(k + 1);
    }
}
//@ input
int main(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &b[0][r][c]);
//@ search score
    walk(0);
    printf("%d\n", top);
    return 0;
}
