from functools import cache

n, letter_time, double_time = map(int, input().split())


# The least time to make a text of this length.
# 길이가 length인 글을 만드는 최소 시간.
@cache
def least_time(length):
    if length <= 1:
        return length * letter_time
    if length % 2 == 1:
        # The last move typed or deleted a letter.
        # 마지막에 한 글자를 썼거나 지웠다.
        shorter = least_time(length - 1)
        longer = least_time(length + 1)
        return min(shorter, longer) + letter_time
    # Double the half, or type the whole text.
    # 절반을 복사하거나, 전부 직접 쓴다.
    doubling = least_time(length // 2) + double_time
    return min(doubling, length * letter_time)


print(least_time(n))
