def fewest_bags(n):
    # The fewer small bags, the fewer bags in all.
    # 작은 봉지가 적을수록 전체 봉지 수도 적다.
    for small in range(n // 3 + 1):
        rest = n - 3 * small
        if rest % 5 == 0:
            return small + rest // 5
    return -1


print(fewest_bags(int(input())))
