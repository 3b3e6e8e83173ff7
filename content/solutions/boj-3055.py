from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
NEVER = float("inf")

n, m = map(int, input().split())
grid = [input() for _ in range(n)]


def find(sign):
    cells = [(r, c) for r in range(n) for c in range(m)]
    return [(r, c) for r, c in cells if grid[r][c] == sign]


# The minute in which each cell is reached. A cell can be
# entered only before its deadline, if it has one.
# 각 칸에 도착하는 시간을 구한다. deadline에 있는 칸에는
# 그 시간보다 먼저 도착해야만 들어갈 수 있다.
def spread(starts, barriers, deadline):
    time = {cell: 0 for cell in starts}
    queue = deque(starts)
    while queue:
        row, col = queue.popleft()
        arrival = time[row, col] + 1
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if grid[nr][nc] in barriers or (nr, nc) in time:
                continue
            if arrival < deadline.get((nr, nc), NEVER):
                time[nr, nc] = arrival
                queue.append((nr, nc))
    return time


# First the water, which cannot enter the den. Then the walk.
# 굴에 못 들어가는 물을 먼저 퍼뜨리고, 고슴도치를 움직인다.
water = spread(find("*"), "XD", {})
walk = spread(find("S"), "X", water)
print(walk.get(find("D")[0], "KAKTUS"))
