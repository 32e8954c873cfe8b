#@ input
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
#@ score
answer = 0
#@ move
def left(b):
    result = []
    for row in b:
        tiles = [x for x in row if x != 0]
        for i in range(1, len(tiles)):
            if tiles[i - 1] == tiles[i]:
                tiles[i - 1] *= 2
                tiles[i] = 0
        tiles = [x for x in tiles if x != 0]
        result.append(tiles + [0] * (n - len(tiles)))
    return result
#@ move search
def turn(b):
    return [[b[n - 1 - c][r] for c in range(n)] for r in range(n)]
#@ search
def go(b, k):
    global answer
#@ score search
    for row in b:
        answer = max(answer, max(row))
#@ search
    if k == 0:
        return
    for _ in range(4):
        go(left(b), k - 1)
        b = turn(b)
go(start, 5)
#@ score
print(answer)
