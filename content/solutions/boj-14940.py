from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def distances(grid, n, m):
    # Only open cells start at -1, so only they are entered.
    # 길만 -1로 시작하므로 탐색은 길에만 들어간다.
    dist = [[-1 if x == 1 else 0 for x in line] for line in grid]
    # One search from the goal gives every cell's distance.
    # 목표에서 한 번만 탐색하면 모든 칸의 거리가 나온다.
    row = next(r for r in range(n) if 2 in grid[r])
    queue = deque([(row, grid[row].index(2))])
    while queue:
        row, col = queue.popleft()
        after = dist[row][col] + 1
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1:
                dist[nr][nc] = after
                queue.append((nr, nc))
    return dist


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
for line in distances(grid, n, m):
    print(" ".join(map(str, line)))
