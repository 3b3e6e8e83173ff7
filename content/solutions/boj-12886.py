from collections import deque


def can_even_out(piles):
    # The order does not matter, so a state is kept sorted.
    # 그룹의 순서는 상관없으니 정렬해서 상태로 쓴다.
    start = tuple(sorted(piles))
    seen = {start}
    queue = deque([start])
    while queue:
        a, b, c = queue.popleft()
        if a == c:
            return True
        for x, y, other in ((a, b, c), (a, c, b), (b, c, a)):
            after = tuple(sorted((2 * x, y - x, other)))
            if x < y and after not in seen:
                seen.add(after)
                queue.append(after)
    return False


piles = list(map(int, input().split()))
# The total never changes, so it must be a multiple of 3.
# 총 개수는 변하지 않으니 3의 배수여야 한다.
print(1 if sum(piles) % 3 == 0 and can_even_out(piles) else 0)
