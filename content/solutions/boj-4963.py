from collections import deque


# Sinks one island, so that it is not counted again.
# 섬 하나를 지워서 다시 세지 않게 한다.
def sink(grid, h, w, row, col):
    grid[row][col] = "0"
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        # The 3x3 square around a cell has all eight neighbours.
        # 둘레의 3x3 칸을 보면 여덟 방향을 모두 본다.
        for nr in range(max(row - 1, 0), min(row + 2, h)):
            for nc in range(max(col - 1, 0), min(col + 2, w)):
                if grid[nr][nc] == "1":
                    grid[nr][nc] = "0"
                    queue.append((nr, nc))


while True:
    # The width comes first.
    # 가로 칸 수가 먼저 주어진다.
    w, h = map(int, input().split())
    if w == 0:
        break
    grid = [input().split() for _ in range(h)]
    islands = 0
    for row in range(h):
        for col in range(w):
            if grid[row][col] == "1":
                sink(grid, h, w, row, col)
                islands += 1
    print(islands)
