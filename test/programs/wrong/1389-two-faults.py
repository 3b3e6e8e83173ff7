# The last person is left out, and on a long chain every sum is above the first "best" value.
people, pairs = map(int, input().split())
friends = [[] for _ in range(people + 1)]
for _ in range(pairs):
    a, b = map(int, input().split())
    friends[a].append(b)
    friends[b].append(a)

def total(first):
    far, reached = {first: 0}, [first]
    for here in reached:
        for there in friends[here]:
            if there not in far:
                far[there] = far[here] + 1
                reached.append(there)
    return sum(far.values())

least, best = 1000, 0
for person in range(1, people):  # at fault
    if total(person) < least:
        least, best = total(person), person
print(best)
