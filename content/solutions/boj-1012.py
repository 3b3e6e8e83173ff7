import sys
from collections import deque

input = sys.stdin.readline
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

for _ in range(int(input())):
    m, n, k = map(int, input().split())
    # The cabbages that no worm guards yet. Each case has its own.
    # 아직 지렁이가 없는 배추들. 케이스마다 새로 만든다.
    left = {tuple(map(int, input().split())) for _ in range(k)}

    worms = 0
    while left:
        # Put a worm on any of them, and let it spread.
        # 아무 배추에나 한 마리를 놓고 퍼뜨린다.
        worms += 1
        queue = deque([left.pop()])
        while queue:
            x, y = queue.popleft()
            for dx, dy in DIRECTIONS:
                cell = (x + dx, y + dy)
                # A cell outside the field is never in the set.
                # 밭 밖의 칸은 집합에 없으니 범위 검사가 필요 없다.
                if cell in left:
                    left.remove(cell)
                    queue.append(cell)
    print(worms)
