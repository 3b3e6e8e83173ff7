# The goal may be a billion, and the table has a place for every value up to it.
start, goal = map(int, input().split())
length = [-1] * (goal + 1)  # at fault
length[start] = 1
reached = [start]
for here in reached:
    for there in (here * 2, here * 10 + 1):
        if there <= goal:
            length[there] = length[here] + 1
            reached.append(there)
print(length[goal])
