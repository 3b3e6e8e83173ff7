# A whole new table is made for each number.
n = int(input())
steps = [0, 0]
for value in range(2, n + 1):
    scratch = [0] * (n + 1)  # at fault
    steps.append(1 + min(steps[value // k] + value % k for k in (2, 3) if value >= k))
print(steps[n])
