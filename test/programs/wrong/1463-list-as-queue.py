# Taking the first item of a long list moves all the others.
n = int(input())
steps = [0, 0]
waiting = list(range(2, n + 1))
while waiting:
    value = waiting.pop(0)  # at fault
    steps.append(1 + min(steps[value // k] + value % k for k in (2, 3) if value >= k))
print(steps[n])
