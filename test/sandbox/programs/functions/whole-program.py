def solution(n):
    return n


print(2 * solution(int(input())))
