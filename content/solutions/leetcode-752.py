from collections import deque


class Solution:
    def openLock(self, deadends, target):
        jammed = set(deadends)
        dist = {"0000": 0}
        queue = deque(["0000"])
        while queue:
            code = queue.popleft()
            if code == target:
                return dist[code]
            # No move leaves a deadend, not even at the start.
            # 시작 번호라도 deadends에 있으면 돌릴 수 없다.
            if code in jammed:
                continue
            for i in range(4):
                for turn in (1, -1):
                    digit = (int(code[i]) + turn) % 10
                    after = code[:i] + str(digit) + code[i + 1:]
                    if after not in dist:
                        dist[after] = dist[code] + 1
                        queue.append(after)
        return -1
