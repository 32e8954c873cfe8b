#@ input
n = int(input())
grid = [[int(x).bit_length() for x in input().split()] for _ in range(n)]
#@ move
def squeeze(line):
    stack = []
    locked = 0
    for level in line:
        if level == 0:
            continue
        if len(stack) > locked and stack[-1] == level:
            stack[-1] += 1
            locked = len(stack)
        else:
            stack.append(level)
    return stack + [0] * (n - len(stack))
#@ search
def search(g, left):
#@ score search
    best = max(map(max, g))
#@ search
    if left > 0:
#@ move search
        for lines in (g, list(zip(*g))):
            for step in (1, -1):
                after = [squeeze(line[::step]) for line in lines]
#@ search score
                best = max(best, search(after, left - 1))
    return best
print(2 ** (search(grid, 5) - 1))
