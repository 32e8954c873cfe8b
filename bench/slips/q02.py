from itertools import product
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
ans = 0
for seq in product(range(4), repeat=5):
    b = [r[:] for r in a]
    for d in seq:
        dx, dy = [(-1, 0), (1, 0), (0, -1), (0, 1)][d]
        done = set()
        order = range(n) if dx + dy < 0 else range(n - 1, -1, -1)
        for i in order:
            for j in order:
                x, y = i, j
                while b[x][y] and 0 <= x + dx < n and 0 <= y + dy < n:
                    if b[x + dx][y + dy] == 0:
                        b[x + dx][y + dy], b[x][y] = b[x][y], 0
                        x, y = x + dx, y + dy
                        continue
                    if b[x + dx][y + dy] == b[x][y] and (x, y) not in done:
                        b[x + dx][y + dy] *= 2
                        b[x][y] = 0
                        done.add((x + dx, y + dy))
                    break
    ans = max(ans, max(map(max, b)))
print(ans)
