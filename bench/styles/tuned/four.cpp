#include <cstdio>
#include <cstring>
int n, ans, a[20][20];
//@ move up
void up() {
    for (int c = 0; c < n; c++) {
        int p = 0;
        for (int r = 1; r < n; r++) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[p][c] == 0) a[p][c] = v;
            else if (a[p][c] == v) a[p++][c] *= 2;
            else a[++p][c] = v;
        }
    }
}
//@ move down
void down() {
    for (int c = 0; c < n; c++) {
        int p = n - 1;
        for (int r = n - 2; r >= 0; r--) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[p][c] == 0) a[p][c] = v;
            else if (a[p][c] == v) a[p--][c] *= 2;
            else a[--p][c] = v;
        }
    }
}
//@ move left
void left() {
    for (int r = 0; r < n; r++) {
        int p = 0;
        for (int c = 1; c < n; c++) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[r][p] == 0) a[r][p] = v;
            else if (a[r][p] == v) a[r][p++] *= 2;
            else a[r][++p] = v;
        }
    }
}
//@ move right
void right() {
    for (int r = 0; r < n; r++) {
        int p = n - 1;
        for (int c = n - 2; c >= 0; c--) {
            int v = a[r][c];
            if (v == 0) continue;
            a[r][c] = 0;
            if (a[r][p] == 0) a[r][p] = v;
            else if (a[r][p] == v) a[r][p--] *= 2;
            else a[r][--p] = v;
        }
    }
}
//@ search
void dfs(int cnt) {
    if (cnt == 5) {
//@ score search
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (a[r][c] > ans) ans = a[r][c];
//@ search
        return;
    }
    int backup[20][20];
    memcpy(backup, a, sizeof(a));
    for (int d = 0; d < 4; d++) {
//@ search move
        switch (d) {
        case 0: up(); break;
        case 1: down(); break;
        case 2: left(); break;
        case 3: right(); break;
        }
//@ search
        dfs(cnt + 1);
        memcpy(a, backup, sizeof(a));
    }
}
//@ input
int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &a[r][c]);
//@ search score
    dfs(0);
    printf("%d\n", ans);
}
