from collections import deque


class Solution:
    def minimumOperationsToMakeEqual(self, x: int, y: int) -> int:
        # Leave room to climb to the next multiple of 11.
        # 다음 11의 배수까지 올라갈 여유를 둔다.
        limit = max(x, y) + 11
        dist = {x: 0}
        queue = deque([x])
        while y not in dist:
            value = queue.popleft()
            options = [value - 1, value + 1]
            for k in (5, 11):
                if value % k == 0:
                    options.append(value // k)
            for after in options:
                if 1 <= after <= limit and after not in dist:
                    dist[after] = dist[value] + 1
                    queue.append(after)
        return dist[y]
