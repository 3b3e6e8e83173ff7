from collections import deque


def solution(x, y, n):
    # dist[v]: fewest moves to make v, or -1 if not seen yet.
    # dist[v]: v를 만드는 최소 횟수. 방문 전에는 -1.
    dist = [-1] * (y + 1)
    dist[x] = 0
    queue = deque([x])
    while queue:
        value = queue.popleft()
        for after in (value + n, value * 2, value * 3):
            # Every move goes up, so nothing above y matters.
            # 수는 커지기만 하니 y보다 큰 값은 필요 없다.
            if after <= y and dist[after] == -1:
                dist[after] = dist[value] + 1
                queue.append(after)
    return dist[y]
