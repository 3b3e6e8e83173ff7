from collections import deque


def fewest_moves(length, start):
    # A move adds at most one digit, so no length is skipped.
    # 한 번에 많아야 한 자리 늘어나니 n자리를 건너뛰지 않는다.
    goal = 10 ** (length - 1)
    # Few values can be reached, so a dict holds them all.
    # 만들 수 있는 값이 많지 않아 딕셔너리에 다 들어간다.
    dist = {start: 0}
    queue = deque([start])
    while queue:
        x = queue.popleft()
        if x >= goal:
            return dist[x]
        for digit in set(str(x)):
            nx = x * int(digit)
            if nx not in dist:
                dist[nx] = dist[x] + 1
                queue.append(nx)
    return -1


n, x = map(int, input().split())
print(fewest_moves(n, x))
