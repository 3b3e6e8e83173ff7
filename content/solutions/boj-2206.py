from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fewest_cells(wall, n, m):
    # A state is a cell and the walls broken so far: 0 or 1.
    # 상태는 칸과 지금까지 부순 벽의 수(0 또는 1)다.
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, cells = queue.popleft()
        if row == n - 1 and col == m - 1:
            return cells
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            # Entering a wall breaks it.
            # 벽이 있는 칸에 들어가면 벽을 하나 부순 것이다.
            after = broken + wall[nr][nc]
            if after <= 1 and not seen[after][nr][nc]:
                seen[after][nr][nc] = True
                queue.append((nr, nc, after, cells + 1))
    return -1


n, m = map(int, input().split())
wall = [list(map(int, input())) for _ in range(n)]
print(fewest_cells(wall, n, m))
