#include <stdio.h>
int n, best, b[6][21][21];
void horizontal(int k, int right) {
    for (int i = 1; i <= n; i++) {
        int p = right ? n : 1, s = right ? -1 : 1, last = 0;
        for (int j = 1; j <= n && !right; j++) b[k + 1][i][j] = 0;
        for (int j = p; j >= 1 && j <= n; j += s) {
            int v = b[k][i][j];
            if (!v) continue;
            if (v == last) b[k + 1][i][p - s] *= 2, last = 0;
            else b[k + 1][i][p] = last = v, p += s;
        }
    }
}
void vertical(int k, int down) {
    for (int j = 1; j <= n; j++) {
        int p = down ? n : 1, s = down ? -1 : 1, last = 0;
        for (int i = 1; i <= n; i++) b[k + 1][i][j] = 0;
        for (int i = p; i >= 1 && i <= n; i += s) {
            int v = b[k][i][j];
            if (!v) continue;
            if (v == last) b[k + 1][p - s][j] *= 2, last = 0;
            else b[k + 1][p][j] = last = v, p += s;
        }
    }
}
void go(int k) {
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (b[k][i][j] > best) best = b[k][i][j];
    if (k == 5) return;
    for (int d = 0; d < 4; d++) {
        if (d < 2) horizontal(k, d);
        else vertical(k, d - 2);
        go(k + 1);
    }
}
int main(void) {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &b[0][i][j]);
    go(0);
    printf("%d\n", best);
    return 0;
}
