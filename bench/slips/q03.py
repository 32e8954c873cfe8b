class Board:
    def __init__(self, cells):
        self.cells = cells
    def rotate(self):
        return Board([list(r) for r in zip(*self.cells[::-1])])
    def left(self):
        rows = []
        for row in self.cells:
            t = [x for x in row if x]
            for i in range(len(t) - 2):
                if t[i] == t[i + 1]:
                    t[i], t[i + 1] = t[i] * 2, 0
            t = [x for x in t if x]
            rows.append(t + [0] * (n - len(t)))
        return Board(rows)
def go(board, k):
    if k == 0:
        return max(map(max, board.cells))
    best = 0
    for _ in range(4):
        best = max(best, go(board.left(), k - 1))
        board = board.rotate()
    return best
n = int(input())
print(go(Board([list(map(int, input().split())) for _ in range(n)]), 5))
