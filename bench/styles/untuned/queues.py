from collections import deque
#@ input
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
#@ score
best = 0
#@ move
def place(d, line, k):
    if d % 2 == 1:
        k = n - 1 - k
    return (line, k) if d < 2 else (k, line)
def tilt(d):
    for line in range(n):
        q = deque()
        for k in range(n):
            r, c = place(d, line, k)
            if a[r][c] > 0:
                q.append(a[r][c])
            a[r][c] = 0
        k = 0
        while q:
            tile = q.popleft()
            if q and q[0] == tile:
                tile += q.popleft()
            r, c = place(d, line, k)
            a[r][c] = tile
            k += 1
#@ search
def solve(count):
    global a, best
    if count == 5:
#@ score search
        best = max(best, max(map(max, a)))
#@ search
        return
    saved = [row[:] for row in a]
    for d in range(4):
        tilt(d)
        solve(count + 1)
        a = [row[:] for row in saved]
solve(0)
#@ score
print(best)
