from collections import deque


def solution(x, y, n):
    # Search back from y: a division seldom comes out even,
    # so there are far fewer branches.
    # y에서 거꾸로 탐색한다. 나누어떨어질 때만 나눌 수 있어서
    # 갈림길이 훨씬 적다.
    dist = {y: 0}
    queue = deque([y])
    while queue:
        value = queue.popleft()
        if value == x:
            return dist[value]
        options = [value - n]
        if value % 2 == 0:
            options.append(value // 2)
        if value % 3 == 0:
            options.append(value // 3)
        for before in options:
            # Every move goes up, so nothing below x matters.
            # 수는 커지기만 하니 x보다 작은 값은 필요 없다.
            if before >= x and before not in dist:
                dist[before] = dist[value] + 1
                queue.append(before)
    return -1
