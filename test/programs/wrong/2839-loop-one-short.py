# The loop never tries 1000 large bags. There is no array in it.
sugar = int(input())
best = -1
for fives in range(0, 1000):  # at fault
    threes, left = divmod(sugar - 5 * fives, 3)
    if threes >= 0 and left == 0:
        best = fives + threes
print(best)
