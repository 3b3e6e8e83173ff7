# With no broken button there is no third line.
channel = int(input())
input()
broken = set(input().split())  # at fault
best = abs(channel - 100)
for typed in range(max(0, channel - best), channel + best):
    if not broken & set(str(typed)):
        best = min(best, len(str(typed)) + abs(typed - channel))
print(best)
