from collections import deque

SIZE = 100001

# lesson: levels

words = input().split()
start, goal = map(int, words)

# lesson: distances

print(dist[goal])
