from functools import cache


def fewest_coins(n, two, three, five, step):
    # The fewest coins to make x, found backward.
    # x를 만드는 최소 코인 수를 거꾸로 구한다.
    @cache
    def coins(x):
        best = x * step
        if x <= 1:
            return best
        for k, price in ((2, two), (3, three), (5, five)):
            # Step to the multiple just below or above, and divide.
            # 바로 아래나 위의 배수까지 간 뒤 나눈다.
            for before in (x // k, (x + k - 1) // k):
                walk = abs(x - before * k) * step
                best = min(best, coins(before) + price + walk)
        return best

    return coins(n)


for _ in range(int(input())):
    print(fewest_coins(*map(int, input().split())))
