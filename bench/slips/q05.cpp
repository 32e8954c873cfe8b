#include <bits/stdc++.h>
using namespace std;
int n, ans;
struct Board {
    int a[20][20];
    void rotate() {
        int t[20][20];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) t[i][j] = a[n - 1 - j][i];
        memcpy(a, t, sizeof a);
    }
    void up() {
        int t[20][20] = {};
        for (int x = 0; x < n; x++) {
            int top = -1, merged = 0;
            for (int y = 0; y < n; y++) {
                if (!a[y][x]) continue;
                if (top >= 0 && !merged && t[top][x] == a[y][x]) {
                    t[top][x] *= 2;
                    merged = 1;
                } else {
                    t[++top][x] = a[y][x];
                }
            }
        }
        memcpy(a, t, sizeof a);
    }
};
void dfs(Board cur, int k) {
    if (k == 5) {
        for (int i = 0; i < n; i++) ans = max(ans, *max_element(cur.a[i], cur.a[i] + n));
        return;
    }
    for (int d = 0; d < 4; d++) {
        Board next = cur;
        next.up();
        dfs(next, k + 1);
        cur.rotate();
    }
}
int main() {
    Board b;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> b.a[i][j];
    dfs(b, 0);
    cout << ans;
}
