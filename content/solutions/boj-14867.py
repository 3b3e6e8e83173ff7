from collections import deque


def fewest_moves(size_a, size_b, goal_a, goal_b):
    # After any move one jug is empty or full. So many goals
    # are ruled out at once, and few states can occur.
    # 작업 뒤에는 늘 한쪽이 비었거나 가득 차 있다. 그래서 어떤
    # 목표는 바로 불가능하고, 나오는 상태도 많지 않다.
    if 0 < goal_a < size_a and 0 < goal_b < size_b:
        return -1
    seen = {(0, 0)}
    queue = deque([(0, 0, 0)])
    while queue:
        a, b, moves = queue.popleft()
        if a == goal_a and b == goal_b:
            return moves
        # Pouring stops when one is empty or the other is full.
        # 한쪽이 비거나 다른 쪽이 찰 때까지 붓는다.
        to_b = min(a, size_b - b)
        to_a = min(b, size_a - a)
        for after in (
            (size_a, b), (a, size_b),
            (0, b), (a, 0),
            (a - to_b, b + to_b), (a + to_a, b - to_a),
        ):
            if after not in seen:
                seen.add(after)
                queue.append((*after, moves + 1))
    return -1


print(fewest_moves(*map(int, input().split())))
