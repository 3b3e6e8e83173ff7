from collections import deque

LIMIT = 99999
n, most_presses, goal = map(int, input().split())

dist = [-1] * (LIMIT + 1)
dist[n] = 0
queue = deque([n])
while queue:
    x = queue.popleft()
    options = [x + 1]
    # The limit is tested before the digit is lowered.
    # 가장 높은 자리를 줄이기 전에 상한을 검사한다.
    if 0 < x * 2 <= LIMIT:
        leading_place = 10 ** (len(str(x * 2)) - 1)
        options.append(x * 2 - leading_place)
    for nx in options:
        if nx <= LIMIT and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[goal] if 0 <= dist[goal] <= most_presses else "ANG")
