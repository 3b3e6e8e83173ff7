from math import isqrt


def fewest_squares(n):
    squares = [k * k for k in range(1, isqrt(n) + 1)]
    # level: what can be left after taking count squares away.
    # level: 제곱수를 count개 빼고 남을 수 있는 수들.
    level = {n}
    count = 0
    # Four squares are always enough, so this ends soon.
    # 어떤 수든 제곱수 네 개면 되므로 금방 끝난다.
    while level.isdisjoint(squares):
        level = {x - s for x in level for s in squares if s < x}
        count += 1
    # One of them is a square itself, which is the last term.
    # 남은 수 중에 제곱수가 있으면 그것이 마지막 항이다.
    return count + 1


print(fewest_squares(int(input())))
