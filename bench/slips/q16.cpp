#include <iostream>
#include <algorithm>
using namespace std;
int n, ans, m[20][20];
void dfs(int k) {
    int save[20][20];
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) ans = max(ans, save[i][j] = m[i][j]);
    if (k == 5) return;
    for (int d = 0; d < 4; d++) {
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) m[i][j] = 0;
        for (int i = 0; i < n; i++) {
            int p = d % 2 ? n - 1 : 0, last = 0;
            switch (d) {
            case 0:
                for (int j = 0; j < n; j++)
                    if (save[i][j] && save[i][j] == last) m[i][p - 1] *= 2, last = 0;
                    else if (save[i][j]) m[i][p++] = last = save[i][j];
                break;
            case 1:
                for (int j = n - 1; j >= 0; j--)
                    if (save[i][j] && save[i][j] == last) last = 0;
                    else if (save[i][j]) m[i][p--] = last = save[i][j];
                break;
            case 2:
                for (int j = 0; j < n; j++)
                    if (save[j][i] && save[j][i] == last) m[p - 1][i] *= 2, last = 0;
                    else if (save[j][i]) m[p++][i] = last = save[j][i];
                break;
            default:
                for (int j = n - 1; j >= 0; j--)
                    if (save[j][i] && save[j][i] == last) m[p + 1][i] *= 2, last = 0;
                    else if (save[j][i]) m[p--][i] = last = save[j][i];
            }
        }
        dfs(k + 1);
    }
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) cin >> m[i][j];
    dfs(0);
    cout << ans;
}
