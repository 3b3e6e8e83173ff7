from collections import deque

s, t = map(int, input().split())

# Few numbers are reached, so a dict replaces the array.
# 만들 수 있는 수가 적으니 배열 대신 딕셔너리를 쓴다.
symbols = {s: ""}
queue = deque([s])
while queue:
    x = queue.popleft()
    # This order makes the first way found the one to print.
    # "-" is left out: it gives 0, which leads nowhere.
    # 이 순서로 시도하면 처음 찾은 방법이 사전순으로 가장 앞선다.
    # "-"는 0을 만들고 0에서는 갈 곳이 없으니 뺀다.
    for symbol, nx in (("*", x * x), ("+", x + x), ("/", 1)):
        # Above t only "/" helps, and s can do that at once.
        # t보다 큰 수에서는 "/"만 쓸모 있는데, s에서 바로 하면 된다.
        if nx <= t and nx not in symbols:
            symbols[nx] = symbols[x] + symbol
            queue.append(nx)

print(0 if s == t else symbols.get(t, -1))
