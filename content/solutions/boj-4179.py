from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def escape(maze, n, m):
    # The fires are queued before you. So in every minute the
    # fire spreads first, and one search serves both.
    # 불을 나보다 먼저 큐에 넣으면,
    # 탐색 한 번으로도 매분 불이 먼저 번진다.
    queue = deque()
    for row in range(n):
        for col in range(m):
            if maze[row][col] == "F":
                queue.appendleft((row, col, 0))
            elif maze[row][col] == "J":
                queue.append((row, col, 0))

    while queue:
        row, col, minutes = queue.popleft()
        who = maze[row][col]
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if not (0 <= nr < n and 0 <= nc < m):
                if who == "J":
                    return minutes + 1
            # A cell belongs to whoever comes first. Fire behind
            # you is always too late, so it need not follow.
            # 칸은 먼저 온 쪽이 차지한다. 내가 지나간 칸으로
            # 뒤따라오는 불은 나를 앞지를 수 없으니 무시해도 된다.
            elif maze[nr][nc] == ".":
                maze[nr][nc] = who
                queue.append((nr, nc, minutes + 1))
    return "IMPOSSIBLE"


n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
print(escape(maze, n, m))
