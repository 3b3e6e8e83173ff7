a, b = map(int, input().split())

# Go back from B: its last digit tells the last move.
# B에서 거꾸로 간다. 끝자리를 보면 마지막 연산을 안다.
path = [b]
while b > a and (b % 2 == 0 or b % 10 == 1):
    b = b // 2 if b % 2 == 0 else b // 10
    path.append(b)

if b == a:
    print("YES")
    print(len(path))
    # The numbers were found from B, but are printed from A.
    # B에서부터 찾았지만 출력은 A부터 한다.
    print(*reversed(path))
else:
    print("NO")
