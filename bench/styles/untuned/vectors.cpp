#include <cstdio>
#include <vector>
using namespace std;
typedef vector<vector<int>> Grid;
int n;
//@ move
Grid tilt(Grid g, bool vertical, bool backward) {
    Grid h(n, vector<int>(n, 0));
    for (int i = 0; i < n; i++) {
        vector<int> line;
        int held = 0;
        for (int j = 0; j < n; j++) {
            int k = backward ? n - 1 - j : j;
            int tile = vertical ? g[k][i] : g[i][k];
            if (tile == 0) continue;
            if (held == tile) {
                line.back() *= 2;
                held = 0;
            } else {
                line.push_back(tile);
                held = tile;
            }
        }
        for (int j = 0; j < (int) line.size(); j++) {
            int k = backward ? n - 1 - j : j;
            if (vertical) h[k][i] = line[j];
            else h[i][k] = line[j];
        }
    }
    return h;
}
//@ input
int main() {
    scanf("%d", &n);
    Grid start(n, vector<int>(n));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &start[i][j]);
//@ search
    vector<Grid> layer(1, start);
    for (int step = 0; step < 5; step++) {
        vector<Grid> next;
        for (Grid &g : layer)
            for (int d = 0; d < 4; d++) next.push_back(tilt(g, d / 2 == 1, d % 2 == 1));
        layer = next;
    }
//@ score
    int best = 0;
    for (Grid &g : layer)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (g[i][j] > best) best = g[i][j];
    printf("%d\n", best);
}
