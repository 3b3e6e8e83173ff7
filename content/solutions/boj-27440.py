from functools import cache


# Only a few thousand numbers come up. Each is solved once.
# 나오는 수는 많아야 수천 개이고, 한 번씩만 계산한다.
@cache
def fewest_moves(x):
    if x == 1:
        return 0
    if x <= 3:
        return 1
    # Subtract down to a multiple, and then divide.
    # 배수가 될 때까지 1씩 뺀 뒤 나눈다.
    by_two = x % 2 + 1 + fewest_moves(x // 2)
    by_three = x % 3 + 1 + fewest_moves(x // 3)
    return min(by_two, by_three)


print(fewest_moves(int(input())))
