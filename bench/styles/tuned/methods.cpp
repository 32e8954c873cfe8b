#include <cstdio>
int n;
struct Board {
    int cell[20][20];
//@ move search
    void turn() {
        Board old = *this;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) cell[y][x] = old.cell[n - x - 1][y];
    }
//@ move
    void up() {
        for (int x = 0; x < n; x++) {
            int target = -1;
            bool fresh = false;
            for (int y = 0; y < n; y++) {
                int tile = cell[y][x];
                cell[y][x] = 0;
                if (tile == 0) continue;
                if (fresh && cell[target][x] == tile) {
                    cell[target][x] *= 2;
                    fresh = false;
                } else {
                    cell[++target][x] = tile;
                    fresh = true;
                }
            }
        }
    }
//@ score
    int largest() {
        int most = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                if (most < cell[y][x]) most = cell[y][x];
        return most;
    }
};
//@ search score
int search(Board now, int count) {
    if (count == 5) return now.largest();
    int best = 0;
    for (int d = 0; d < 4; d++) {
        Board next = now;
        next.up();
        int got = search(next, count + 1);
        if (got > best) best = got;
        now.turn();
    }
    return best;
}
//@ input
int main() {
    Board board = {};
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) scanf("%d", &board.cell[y][x]);
//@ search score
    printf("%d\n", search(board, 0));
}
