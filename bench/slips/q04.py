import copy
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
def slide(g, d):
    for i in range(n):
        line = [g[j][i] if d < 2 else g[i][j] for j in range(n)]
        t = [x for x in line if x]
        t = t + [0] * (n - len(t)) if d % 2 == 0 else [0] * (n - len(t)) + t
        for j in range(n):
            if d < 2:
                g[j][i] = t[j]
            else:
                g[i][j] = t[j]
def merge(g, d):
    step = 1 if d % 2 == 0 else -1
    for i in range(n):
        for j in (range(n - 1) if step == 1 else range(n - 1, 0, -1)):
            if d < 2 and g[j][i] == g[j + step][i]:
                g[j][i] *= 2
                g[i][j + step] = 0
            elif d >= 2 and g[i][j] == g[i][j + step]:
                g[i][j] *= 2
                g[i][j + step] = 0
def dfs(g, c):
    global ans
    if c == 5:
        ans = max(ans, max(map(max, g)))
        return
    for d in range(4):
        t = copy.deepcopy(g)
        slide(t, d)
        merge(t, d)
        slide(t, d)
        dfs(t, c + 1)
ans = 0
dfs(board, 0)
print(ans)
