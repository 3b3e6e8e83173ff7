seen = []
x = 0
while True:
    x += 1
    if x not in seen:
        seen.append(x)
