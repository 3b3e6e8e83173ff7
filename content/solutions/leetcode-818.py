from collections import deque


class Solution:
    def racecar(self, target: int) -> int:
        # A state is the pair (position, speed).
        # 상태는 (위치, 속도) 쌍이다.
        dist = {(0, 1): 0}
        queue = deque([(0, 1)])
        while queue:
            state = queue.popleft()
            position, speed = state
            if position == target:
                return dist[state]
            accelerate = (position + speed, speed * 2)
            reverse = (position, -1 if speed > 0 else 1)
            for after in (accelerate, reverse):
                # Ending up farther away than the start is no help.
                # 출발점보다 목표에서 더 멀어지는 이동은 쓸모없다.
                if 0 <= after[0] <= 2 * target and after not in dist:
                    dist[after] = dist[state] + 1
                    queue.append(after)
