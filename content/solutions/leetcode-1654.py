from collections import deque

# With all inputs up to 2000, no best way needs to go higher.
# 입력이 모두 2000 이하라서 이보다 멀리 갈 필요는 없다.
LIMIT = 6000


class Solution:
    def minimumJumps(self, forbidden, a, b, x):
        blocked = set(forbidden)
        # A state is (position, whether the last jump went back).
        # 상태는 (위치, 직전에 뒤로 뛰었는지)다.
        dist = {(0, False): 0}
        queue = deque([(0, False)])
        while queue:
            state = queue.popleft()
            position, went_back = state
            if position == x:
                return dist[state]
            options = [(position + a, False)]
            if not went_back:
                options.append((position - b, True))
            for after in options:
                if not 0 <= after[0] <= LIMIT:
                    continue
                if after[0] not in blocked and after not in dist:
                    dist[after] = dist[state] + 1
                    queue.append(after)
        return -1
