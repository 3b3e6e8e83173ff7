from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
sheet = [input().split() for _ in range(n)]


# Measures one picture, and marks its cells by erasing them.
# 그림 하나의 넓이를 재면서, 칸을 지워 방문 표시를 한다.
def fill(row, col):
    sheet[row][col] = "0"
    queue = deque([(row, col)])
    area = 0
    while queue:
        row, col = queue.popleft()
        area += 1
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < m and sheet[nr][nc] == "1":
                sheet[nr][nc] = "0"
                queue.append((nr, nc))
    return area


areas = []
for row in range(n):
    for col in range(m):
        if sheet[row][col] == "1":
            areas.append(fill(row, col))

print(len(areas))
# There may be no picture at all.
# 그림이 하나도 없을 수 있다.
print(max(areas, default=0))
