def fewest_moves(n):
    # moves[x]: the fewest moves from x down to 1.
    # moves[x]: x를 1로 만드는 최소 횟수.
    moves = [0] * (n + 1)
    for x in range(2, n + 1):
        best = moves[x - 1]
        # No "elif": a multiple of 6 allows both divisions.
        # 6의 배수는 두 나눗셈이 다 되므로 elif를 쓰지 않는다.
        if x % 2 == 0 and moves[x // 2] < best:
            best = moves[x // 2]
        if x % 3 == 0 and moves[x // 3] < best:
            best = moves[x // 3]
        moves[x] = best + 1
    return moves[n]


print(fewest_moves(int(input())))
