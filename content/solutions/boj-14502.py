from collections import deque
from itertools import combinations


def count_clean(empty, viruses, walls):
    # Each try works on its own copy of the empty cells.
    # 매번 빈칸의 집합을 새로 복사해서 쓴다.
    clean = empty.difference(walls)
    queue = deque(viruses)
    while queue:
        r, c = queue.popleft()
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            # Walls and cells outside are never in the set.
            # 벽이나 판 밖의 칸은 집합에 없다.
            if cell in clean:
                clean.remove(cell)
                queue.append(cell)
    return len(clean)


n, m = map(int, input().split())
empty = set()
viruses = []
for row in range(n):
    for col, value in enumerate(input().split()):
        if value == "0":
            empty.add((row, col))
        elif value == "2":
            viruses.append((row, col))

# There are under 40000 choices of three cells: try them all.
# 세 칸을 고르는 방법은 4만 가지가 안 되니 모두 해 본다.
choices = combinations(empty, 3)
print(max(count_clean(empty, viruses, walls) for walls in choices))
