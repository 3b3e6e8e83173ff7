from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Gives (distance, row, col) of the next meal, or None.
# 다음 먹이의 (거리, 행, 열)을 돌려준다. 없으면 None.
def next_meal(start, size):
    dist = {start: 0}
    queue = deque([start])
    meals = []
    while queue:
        row, col = queue.popleft()
        if 0 < tank[row][col] < size:
            meals.append((dist[row, col], row, col))
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < n:
                if tank[nr][nc] <= size and (nr, nc) not in dist:
                    dist[nr, nc] = dist[row, col] + 1
                    queue.append((nr, nc))
    # Tuples compare by distance, then row, then column.
    # 튜플은 거리, 행, 열 순서로 비교된다.
    return min(meals, default=None)


n = int(input())
tank = [list(map(int, input().split())) for _ in range(n)]
row = next(r for r in range(n) if 9 in tank[r])
col = tank[row].index(9)
# The shark's own cell is empty.
# 상어가 있던 칸은 빈칸이다.
tank[row][col] = 0

size = 2
eaten = 0
seconds = 0
while meal := next_meal((row, col), size):
    distance, row, col = meal
    seconds += distance
    tank[row][col] = 0
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0

print(seconds)
