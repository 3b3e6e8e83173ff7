from collections import deque

# Sieve the primes once, for all the cases.
# 소수는 에라토스테네스의 체로 한 번만 구한다.
is_prime = [True] * 10000
for p in range(2, 100):
    for multiple in range(p * p, 10000, p):
        is_prime[multiple] = False


def fewest_moves(start, goal):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        x = queue.popleft()
        if x == goal:
            return dist[x]
        for place in (1, 10, 100, 1000):
            # Set this place to 0, and try each digit there.
            # 이 자리를 0으로 비우고 숫자를 하나씩 넣어 본다.
            blank = x - x // place % 10 * place
            for nx in range(blank, blank + 10 * place, place):
                if nx >= 1000 and is_prime[nx] and nx not in dist:
                    dist[nx] = dist[x] + 1
                    queue.append(nx)
    return "Impossible"


for _ in range(int(input())):
    a, b = map(int, input().split())
    print(fewest_moves(a, b))
