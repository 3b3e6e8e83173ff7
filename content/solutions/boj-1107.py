n = int(input())
# With no broken digit, there is no third line.
# 고장 난 버튼이 없으면 셋째 줄도 없다.
broken = set(input().split()) if int(input()) > 0 else set()

# Begin with the way that types nothing.
# 숫자를 누르지 않고 +, -만 쓰는 방법에서 시작한다.
best = abs(n - 100)
# Try typing each channel, from the nearest to N outward.
# N에서 가까운 채널부터 차례로 입력해 본다.
walk = 0
while walk < best:
    for channel in (n - walk, n + walk):
        if channel >= 0 and broken.isdisjoint(str(channel)):
            best = min(best, len(str(channel)) + walk)
    walk += 1

print(best)
