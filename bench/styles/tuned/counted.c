#include <stdio.h>
int n, start[20][20], m[20][20];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
//@ move
void tilt(int d) {
    char done[20][20] = {{0}};
    for (int i = 0; i < n * n; i++) {
        int cell = d % 2 == 0 ? i : n * n - 1 - i;
        int r = cell / n, c = cell % n;
        while (m[r][c] != 0) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= n) break;
            if (m[y][x] == m[r][c] && !done[y][x]) {
                m[y][x] *= 2;
                m[r][c] = 0;
                done[y][x] = 1;
            } else if (m[y][x] == 0) {
                m[y][x] = m[r][c];
                m[r][c] = 0;
                r = y;
                c = x;
            } else {
                break;
            }
        }
    }
}
//@ input
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &start[i][j]);
//@ score search
    int best = 0;
//@ search
    for (int code = 0; code < 1 << 2 * 5; code++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) m[i][j] = start[i][j];
        int rest = code;
        for (int t = 0; t < 5; t++) {
            tilt(rest % 4);
            rest /= 4;
        }
//@ score search
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (m[i][j] > best) best = m[i][j];
    }
    printf("%d\n", best);
    return 0;
}
