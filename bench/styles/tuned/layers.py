#@ input
import sys
data = list(map(int, sys.stdin.read().split()))
n = data[0]
first = tuple(data[1:])
#@ move
def moved(cells, start, along, across):
    out = [0] * (n * n)
    for line in range(n):
        write = start + line * across
        last = 0
        for i in range(n):
            tile = cells[start + line * across + i * along]
            if tile == 0:
                continue
            if tile == last:
                out[write - along] = 2 * tile
                last = 0
            else:
                out[write] = tile
                write += along
                last = tile
    return tuple(out)
#@ move search
ways = [(0, 1, n), (n - 1, -1, n), (0, n, 1), (n * n - n, -n, 1)]
#@ search
layer = {first}
for turn in range(5):
    following = set()
    for cells in layer:
        for a, b, c in ways:
            following.add(moved(cells, a, b, c))
    layer = following
#@ score
print(max(max(cells) for cells in layer))
