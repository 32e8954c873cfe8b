#include <cstdio>
#include <cstring>
int n, a[21][21], b[21][21];
void turn() {
    int t[21][21];
    memcpy(t, b, sizeof b);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) b[i][j] = t[n - 1 - j][i];
}
void tilt(int d) {
    for (int k = 0; k < d; k++) turn();
    for (int i = 0; i < n; i++) {
        int line[22] = {}, p = 0;
        for (int j = 0; j < n; j++) {
            if (!b[i][j]) continue;
            if (!line[p]) line[p] = b[i][j];
            else if (line[p] == b[i][j]) line[p++] *= 2;
            else line[p++] = b[i][j];
        }
        for (int j = 0; j < n; j++) b[i][j] = line[j];
    }
}
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    int best = 0;
    for (int code = 0; code < 1024; code++) {
        memcpy(b, a, sizeof a);
        for (int k = 0, c = code; k < 5; k++, c /= 4) tilt(c % 4);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) if (b[i][j] > best) best = b[i][j];
    }
    printf("%d", best);
}
