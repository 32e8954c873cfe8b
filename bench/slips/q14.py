from copy import deepcopy
n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
def left(b):
    for i in range(n):
        p = 0
        for j in range(1, n):
            if b[i][j]:
                t, b[i][j] = b[i][j], 0
                if b[i][p] == 0:
                    b[i][p] = t
                elif b[i][p] == t:
                    b[i][p] *= 2
                    p += 1
                else:
                    p += 1
                    b[i][p] = t
    return b
def right(b):
    return [r[::-1] for r in left([r[::-1] for r in b])]
def up(b):
    return [list(r) for r in zip(*left([list(r) for r in zip(*b)]))]
def down(b):
    for j in range(n):
        p = n - 1
        for i in range(n - 2, -1, -1):
            if b[i][j]:
                t, b[i][j] = b[i][j], 0
                if b[p][j] == 0:
                    b[p][j] = t; p -= 1
                elif b[p][j] == t:
                    b[p][j] *= 2
                    p -= 1
                else:
                    p -= 1
                    b[p][j] = t
    return b
def dfs(b, c):
    if c == 5:
        return max(map(max, b))
    return max(dfs(left(deepcopy(b)), c + 1), dfs(right(deepcopy(b)), c + 1), dfs(up(deepcopy(b)), c + 1), dfs(down(deepcopy(b)), c + 1))
print(dfs(graph, 0))
