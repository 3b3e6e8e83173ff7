from collections import deque


def around(cell):
    r, c = cell
    cells = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
    return [(r, c) for r, c in cells if 0 <= r < n and 0 <= c < n]


n = int(input())
land = set()
for row in range(n):
    for col, value in enumerate(input().split()):
        if value == "1":
            land.add((row, col))

# Name each island after the first cell that is found of it.
# 섬마다 처음 찾은 칸을 그 섬의 이름으로 삼는다.
island = {}
for start in land:
    if start in island:
        continue
    island[start] = start
    queue = deque([start])
    while queue:
        for other in around(queue.popleft()):
            if other in land and other not in island:
                island[other] = start
                queue.append(other)

# All the islands grow over the sea at once.
# 모든 섬을 바다 쪽으로 동시에 넓힌다.
dist = {cell: 0 for cell in land}
queue = deque(land)
best = n * n
while queue:
    cell = queue.popleft()
    for other in around(cell):
        if other not in island:
            island[other] = island[cell]
            dist[other] = dist[cell] + 1
            queue.append(other)
        elif island[other] != island[cell]:
            # Two islands meet here, and that makes a bridge.
            # 두 섬이 여기서 만나 다리가 된다.
            best = min(best, dist[cell] + dist[other])

print(best)
