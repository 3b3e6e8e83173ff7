from heapq import heappop, heappush

# Sieve the primes. 0 and 1 are not among them.
# 에라토스테네스의 체. 0과 1은 소수가 아니다.
is_prime = [False, False] + [True] * 9998
for p in range(2, 100):
    for multiple in range(p * p, 10000, p):
        is_prime[multiple] = False


class Solution:
    def minOperations(self, n: int, m: int) -> int:
        places = [10 ** i for i in range(len(str(n)))]
        done = set()
        # Dijkstra: always go on from the cheapest value.
        # 다익스트라: 항상 비용이 가장 적은 값부터 꺼낸다.
        heap = [(n, n)]
        while heap:
            cost, x = heappop(heap)
            if x in done or is_prime[x]:
                continue
            if x == m:
                return cost
            done.add(x)
            for place in places:
                digit = x // place % 10
                # The first digit may not become 0.
                # 첫 자리는 0이 될 수 없다.
                lowest = 1 if place == places[-1] else 0
                for change in (1, -1):
                    if lowest <= digit + change <= 9:
                        nx = x + change * place
                        heappush(heap, (cost + nx, nx))
        return -1
