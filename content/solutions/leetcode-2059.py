from collections import deque


class Solution:
    def minimumOperations(self, nums, start, goal):
        # Moves start only from 0 to 1000, so keep only those.
        # 0부터 1000까지에서만 연산할 수 있으니 그 값만 저장한다.
        dist = [-1] * 1001
        dist[start] = 0
        queue = deque([start])
        while queue:
            x = queue.popleft()
            for k in nums:
                for nx in (x + k, x - k, x ^ k):
                    # The goal may be out of range: test it first.
                    # goal은 범위 밖일 수 있으니 먼저 확인한다.
                    if nx == goal:
                        return dist[x] + 1
                    if 0 <= nx <= 1000 and dist[nx] == -1:
                        dist[nx] = dist[x] + 1
                        queue.append(nx)
        return -1
