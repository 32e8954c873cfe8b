# Passes the usual sample, and has two faults. Try: maxtile check examples/wrong.py
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


def left(row):
    out = []
    for tile in row:
        if out and out[-1] == tile:
            out[-1] *= 2
        elif tile:
            out.append(tile)
    return out + [0] * (n - len(out))


def search(board, moves):
    if moves == 0:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        best = max(best, search([left(row) for row in board], moves - 1))
        board = list(zip(*board[::-1]))
    return best


print(search(board, 4))
