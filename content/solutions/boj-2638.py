from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Searches the outside air, and lists the cheese that melts.
# 바깥 공기를 탐색해서 이번에 녹을 치즈를 찾는다.
def melting(cheese, n, m):
    seen = [[False] * m for _ in range(n)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    # sides[cell]: how many of its sides the air touches.
    # sides[칸]: 바깥 공기에 닿은 변의 수.
    sides = {}
    while queue:
        row, col = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if cheese[nr][nc]:
                sides[nr, nc] = sides.get((nr, nc), 0) + 1
            elif not seen[nr][nc]:
                seen[nr][nc] = True
                queue.append((nr, nc))
    return [cell for cell in sides if sides[cell] >= 2]


n, m = map(int, input().split())
cheese = [list(map(int, input().split())) for _ in range(n)]

hours = 0
while cells := melting(cheese, n, m):
    # It all melts at once, after the search.
    # 탐색이 끝난 뒤에 한꺼번에 녹인다.
    for row, col in cells:
        cheese[row][col] = 0
    hours += 1

print(hours)
