#include <stdio.h>
#include <string.h>
int n, best, a[20][20];
//@ move
void slide(void) {
    for (int i = 0; i < n; i++) {
        int p = 0;
        for (int j = 0; j < n; j++) {
            int t = a[i][j];
            a[i][j] = 0;
            if (t != 0) a[i][p++] = t;
        }
    }
}
void join(void) {
    for (int i = 0; i < n; i++)
        for (int j = 1; j < n; j++)
            if (a[i][j - 1] == a[i][j]) {
                a[i][j - 1] *= 2;
                a[i][j] = 0;
            }
}
void left(void) {
    slide();
    join();
    slide();
}
//@ move search
void turn(void) {
    int t[20][20];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) t[j][n - 1 - i] = a[i][j];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) a[i][j] = t[i][j];
}
//@ search
void dfs(int k) {
    int keep[20][20];
    if (k == 5) {
//@ score search
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (a[i][j] > best) best = a[i][j];
//@ search
        return;
    }
    for (int d = 0; d < 4; d++) {
        memcpy(keep, a, sizeof(a));
        left();
        dfs(k + 1);
        memcpy(a, keep, sizeof(a));
        turn();
    }
}
//@ input
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
//@ search score
    dfs(0);
    printf("%d\n", best);
    return 0;
}
