from collections import deque

size_a, size_b, goal_a, goal_b = map(int, input().split())
goal = (goal_a, goal_b)

# One jug is always empty or full, so few pairs occur.
# 한쪽은 늘 비었거나 가득 차 있어서 나오는 쌍이 적다.
dist = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    state = queue.popleft()
    if state == goal:
        break
    a, b = state
    # Pouring stops when one is empty or the other is full.
    # 한쪽이 비거나 다른 쪽이 찰 때까지 붓는다.
    to_b = min(a, size_b - b)
    to_a = min(b, size_a - a)
    for after in (
        (size_a, b), (a, size_b),
        (0, b), (a, 0),
        (a - to_b, b + to_b), (a + to_a, b - to_a),
    ):
        if after not in dist:
            dist[after] = dist[state] + 1
            queue.append(after)

print(dist.get(goal, -1))
