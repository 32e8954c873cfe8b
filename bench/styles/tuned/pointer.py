#@ input
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
#@ move left,right
def sideways(g, wall, step):
    for r in range(n):
        top = wall
        for k in range(1, n):
            c = wall + k * step
            if g[r][c]:
                tile = g[r][c]
                g[r][c] = 0
                if g[r][top] == tile:
                    g[r][top] *= 2
                    top += step
                else:
                    if g[r][top]:
                        top += step
                    g[r][top] = tile
#@ move up,down
def upright(g, wall, step):
    for c in range(n):
        top = wall
        for k in range(1, n):
            r = wall + k * step
            if g[r][c]:
                tile = g[r][c]
                g[r][c] = 0
                if g[top][c] == tile:
                    g[top][c] *= 2
                    top += step
                else:
                    if g[top][c]:
                        top += step
                    g[top][c] = tile
#@ search
def dfs(g, depth):
    if depth == 5:
#@ score search
        return max(map(max, g))
    best = 0
#@ search
    for d in range(4):
        copy = [row[:] for row in g]
#@ move search
        wall = (n - 1) * (d % 2)
        step = 1 - 2 * (d % 2)
        if d < 2:
            sideways(copy, wall, step)
        else:
            upright(copy, wall, step)
#@ search score
        best = max(best, dfs(copy, depth + 1))
    return best
print(dfs(board, 0))
