import sys
from collections import deque
def squash(row):
    tiles = [x for x in row if x]
    out = []
    while tiles:
        x = tiles.pop(0)
        if tiles and tiles[0] == x:
            x += tiles.pop(0)
        out.append(x)
    return tuple(out + [0] * (len(row) - len(out)))
def move(b, d):
    if d == 'L':
        return tuple(squash(r) for r in b)
    if d == 'R':
        return tuple(squash(r)[::-1] for r in b)
    if d == 'U':
        return tuple(zip(*[squash(c) for c in zip(*b)]))
    return tuple(zip(*[squash(c[::-1])[::-1] for c in zip(*b)]))
n = int(input())
start = tuple(tuple(map(int, input().split())) for _ in range(n))
q = deque([(start, 0)])
best = 0
while q:
    b, depth = q.popleft()
    best = max(best, max(map(max, b)))
    if depth < 5:
        for d in 'LRUD':
            q.append((move(b, d), depth + 1))
print(best)
