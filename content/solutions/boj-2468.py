from collections import deque


def count_areas(height, level):
    # The dry cells that no search has reached yet.
    # 잠기지 않은 칸 중에서 아직 방문하지 않은 것들.
    dry = {cell for cell in height if height[cell] > level}
    areas = 0
    while dry:
        areas += 1
        queue = deque([dry.pop()])
        while queue:
            r, c = queue.popleft()
            around = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            for cell in around:
                if cell in dry:
                    dry.remove(cell)
                    queue.append(cell)
    return areas


height = {}
for row in range(int(input())):
    for col, value in enumerate(input().split()):
        height[row, col] = int(value)

# Start at level 0, where everything is dry.
# 아무 곳도 잠기지 않는 수위 0부터 따져 본다.
levels = range(max(height.values()))
print(max(count_areas(height, level) for level in levels))
