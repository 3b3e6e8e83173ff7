from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(size, start, goal):
    # Each case gets a new table. -1 means not seen yet.
    # 케이스마다 표를 새로 만든다. 방문 전에는 -1.
    dist = [[-1] * size for _ in range(size)]
    dist[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if (row, col) == goal:
            return dist[row][col]
        for dr, dc in JUMPS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < size and 0 <= nc < size:
                if dist[nr][nc] == -1:
                    dist[nr][nc] = dist[row][col] + 1
                    queue.append((nr, nc))


for _ in range(int(input())):
    size = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest_moves(size, start, goal))
