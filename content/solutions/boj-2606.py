from collections import deque

n = int(input())
neighbours = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    u, v = map(int, input().split())
    # A cable works in both directions.
    # 연결은 양방향이다.
    neighbours[u].append(v)
    neighbours[v].append(u)

seen = {1}
queue = deque([1])
while queue:
    u = queue.popleft()
    for v in neighbours[u]:
        if v not in seen:
            seen.add(v)
            queue.append(v)

# Computer 1 itself does not count.
# 1번 컴퓨터는 세지 않는다.
print(len(seen) - 1)
