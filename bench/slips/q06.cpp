#include <iostream>
#include <vector>
#include <deque>
using namespace std;
using Grid = vector<vector<int>>;
int n;
Grid play(Grid g, int d) {
    auto at = [&](int i, int j) -> int & {
        if (d == 0) return g[i][j];
        if (d == 1) return g[i][n - 1 - j];
        if (d == 2) return g[j][i];
        return g[n - 1 - j][i];
    };
    for (int i = 0; i < n; i++) {
        deque<int> q;
        for (int j = 0; j < n; j++) {
            int &c = d == 3 ? g[j][i] : at(i, j);
            if (c) q.push_back(c);
            c = 0;
        }
        for (int j = 0; !q.empty(); j++) {
            int v = q.front();
            q.pop_front();
            if (!q.empty() && q.front() == v) v *= 2, q.pop_front();
            at(i, j) = v;
        }
    }
    return g;
}
int solve(const Grid &g, int k) {
    int best = 0;
    for (auto &r : g) for (int v : r) best = max(best, v);
    if (k) for (int d = 0; d < 4; d++) best = max(best, solve(play(g, d), k - 1));
    return best;
}
int main() {
    cin >> n;
    Grid g(n, vector<int>(n));
    for (auto &r : g) for (int &v : r) cin >> v;
    cout << solve(g, 5) << endl;
}
