from itertools import combinations

n, k = input().split()

# level: every number that so many swaps can give.
# level: 지금까지의 교환 횟수로 만들 수 있는 모든 수.
level = {n}
for _ in range(int(k)):
    # A number may come again later, so each level starts anew.
    # 같은 수가 나중에 또 나올 수 있으니 집합은 매번 새로 만든다.
    next_level = set()
    for number in level:
        for i, j in combinations(range(len(n)), 2):
            digits = list(number)
            digits[i], digits[j] = digits[j], digits[i]
            if digits[0] != "0":
                next_level.add("".join(digits))
    level = next_level

print(max(map(int, level), default=-1))
