from collections import deque


def solution(n, edge):
    # Lists of neighbours are far smaller than an n by n table.
    # 인접 리스트는 n x n 배열보다 훨씬 작다.
    neighbours = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)

    # dist[u]: edges from node 1 to u, or -1 if not seen yet.
    # dist[u]: 1번에서 u까지의 거리. 방문 전에는 -1.
    dist = [-1] * (n + 1)
    dist[1] = 0
    queue = deque([1])
    while queue:
        u = queue.popleft()
        for v in neighbours[u]:
            if dist[v] == -1:
                dist[v] = dist[u] + 1
                queue.append(v)
    return dist.count(max(dist))
