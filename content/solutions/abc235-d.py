from collections import deque

a, n = map(int, input().split())
# No move takes a digit away, so longer numbers are of no use.
# 자릿수는 줄지 않으니 N보다 긴 수는 필요 없다.
limit = 10 ** len(str(n))

dist = [-1] * limit
dist[1] = 0
queue = deque([1])
while queue:
    x = queue.popleft()
    options = [x * a]
    if x >= 10 and x % 10 != 0:
        digits = str(x)
        options.append(int(digits[-1] + digits[:-1]))
    for nx in options:
        if nx < limit and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[n])
