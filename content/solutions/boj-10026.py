from collections import deque

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Marks every cell of the region around one cell.
# 한 칸이 속한 구역 전체에 방문 표시를 한다.
def fill(picture, seen, row, col):
    colour = picture[row][col]
    seen[row][col] = True
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in DIRECTIONS:
            nr, nc = row + dr, col + dc
            if 0 <= nr < n and 0 <= nc < n:
                if picture[nr][nc] == colour and not seen[nr][nc]:
                    seen[nr][nc] = True
                    queue.append((nr, nc))


def count_regions(picture):
    seen = [[False] * n for _ in range(n)]
    count = 0
    for row in range(n):
        for col in range(n):
            if not seen[row][col]:
                fill(picture, seen, row, col)
                count += 1
    return count


n = int(input())
picture = [input() for _ in range(n)]
# Painting green as red gives what the second person sees.
# 초록을 빨강으로 바꾸면 둘을 같게 보는 사람의 그림이 된다.
merged = [line.replace("G", "R") for line in picture]
print(count_regions(picture), count_regions(merged))
