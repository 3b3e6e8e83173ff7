from functools import cache

x, y = map(int, input().split())


# The fewest moves from X to this value, found backward.
# X에서 value까지의 최소 횟수를 거꾸로 구한다.
@cache
def fewest_moves(value):
    if value <= x:
        return x - value
    if value % 2 == 0:
        doubling = fewest_moves(value // 2) + 1
    else:
        # A doubling gave a neighbour, and one step followed.
        # 두 배 해서 이웃한 짝수를 만든 뒤 1만큼 움직였다.
        below = fewest_moves(value // 2)
        above = fewest_moves(value // 2 + 1)
        doubling = min(below, above) + 2
    # Walking all the way may be better still.
    # 그냥 1씩 더하는 쪽이 더 빠를 수도 있다.
    return min(doubling, value - x)


print(fewest_moves(y))
