LIMIT = 500000


def meet(n, k):
    # A step away and back takes 2 seconds. So you can be at x
    # at every later time of the same parity.
    # 한 칸 갔다 오면 2초이므로, 한 번 간 곳에는 홀짝이 같은
    # 이후의 모든 시간에 다시 있을 수 있다.
    seen = [[False] * (LIMIT + 1) for _ in range(2)]
    seen[0][n] = True
    level = [n]
    time = 0
    while k <= LIMIT:
        if seen[time % 2][k]:
            return time
        time += 1
        k += time
        # Spread by one second.
        # 1초만큼 퍼져 나간다.
        seen_now = seen[time % 2]
        next_level = []
        for x in level:
            for nx in (x - 1, x + 1, x * 2):
                if 0 <= nx <= LIMIT and not seen_now[nx]:
                    seen_now[nx] = True
                    next_level.append(nx)
        level = next_level
    return -1


n, k = map(int, input().split())
print(meet(n, k))
