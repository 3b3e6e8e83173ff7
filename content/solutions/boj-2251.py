from collections import deque
from itertools import permutations

size = list(map(int, input().split()))

# A state is the three amounts. Visit all that can occur.
# 세 물통의 양이 상태다. 가능한 상태를 모두 방문한다.
start = (0, 0, size[2])
seen = {start}
queue = deque([start])
while queue:
    state = queue.popleft()
    for source, target in permutations(range(3), 2):
        # Pour until one is empty or the other is full.
        # 한쪽이 비거나 다른 쪽이 찰 때까지 붓는다.
        amount = min(state[source], size[target] - state[target])
        jugs = list(state)
        jugs[source] -= amount
        jugs[target] += amount
        after = tuple(jugs)
        if after not in seen:
            seen.add(after)
            queue.append(after)

print(*sorted(c for a, b, c in seen if a == 0))
