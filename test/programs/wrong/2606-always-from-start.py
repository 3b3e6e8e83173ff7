# The loop takes a computer from the queue, and then looks at the neighbours of the start.
computers = int(input())
links = [[] for _ in range(computers + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(a)
start = 1
waiting, seen = [], {start}
waiting.append(start)
while waiting:
    here = waiting.pop(0)
    for there in links[start]:  # at fault
        if there not in seen:
            seen.add(there)
            waiting.append(there)
print(len(seen) - 1)
