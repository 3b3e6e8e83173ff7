# lesson: backward
start, x = map(int, input().split())
values = 1
while x > start and before(x):
    x = before(x)[0]
    values += 1
print(values if x == start else -1)
