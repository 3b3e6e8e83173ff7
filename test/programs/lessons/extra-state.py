from collections import deque


def search():
    rows, cols = map(int, input().split())
    board = [input() for _ in range(rows)]
    dist = [[[-1] * cols for _ in range(rows)] for _ in range(2)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        r, c, broken = queue.popleft()
        if r == rows - 1 and c == cols - 1:
            return dist[broken][r][c]
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if nr < 0 or nr >= rows or nc < 0 or nc >= cols:
                continue
            # lesson: extra-state
    return -1


print(search())
