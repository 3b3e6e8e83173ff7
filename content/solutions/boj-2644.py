from collections import deque

n = int(input())
a, b = map(int, input().split())
relatives = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    parent, child = map(int, input().split())
    # A step may go up to a parent or down to a child.
    # 부모 쪽으로도, 자식 쪽으로도 갈 수 있다.
    relatives[parent].append(child)
    relatives[child].append(parent)

# Whoever is never reached keeps the -1.
# 끝내 닿지 못한 사람은 -1로 남는다.
dist = [-1] * (n + 1)
dist[a] = 0
queue = deque([a])
while queue:
    u = queue.popleft()
    for v in relatives[u]:
        if dist[v] == -1:
            dist[v] = dist[u] + 1
            queue.append(v)

print(dist[b])
