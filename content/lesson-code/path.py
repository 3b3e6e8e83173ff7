path = [goal]
x = goal
while x != start:
    x = parent[x]
    path.append(x)
path.reverse()
