from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n = int(input())
grid = [list(input()) for _ in range(n)]


# Counts the houses of one estate, and marks them by erasing.
# 한 단지의 집을 세면서, 지도에서 지워 방문 표시를 한다.
def fill(row, col):
    grid[row][col] = "0"
    queue = deque([(row, col)])
    size = 0
    while queue:
        row, col = queue.popleft()
        size += 1
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == "1":
                grid[nr][nc] = "0"
                queue.append((nr, nc))
    return size


sizes = []
for row in range(n):
    for col in range(n):
        # A house that is still there starts a new estate.
        # 아직 남아 있는 집은 새 단지의 집이다.
        if grid[row][col] == "1":
            sizes.append(fill(row, col))

print(len(sizes))
for size in sorted(sizes):
    print(size)
