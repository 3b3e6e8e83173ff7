n, m = map(int, input().split())

# Go back from m: undo a doubling whenever that can be done.
# m에서 거꾸로 간다. 나눌 수 있으면 항상 나눈다.
presses = 0
while m > n:
    m = m // 2 if m % 2 == 0 else m + 1
    presses += 1

# At or below n, only undoing subtractions helps.
# n 이하가 되면 남은 차이는 모두 빼기로 채운다.
print(presses + n - m)
