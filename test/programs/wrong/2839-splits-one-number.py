# The input is one number, and split makes a list of it.
sugar = int(input().split())  # at fault
counts = [fives + (sugar - 5 * fives) // 3 for fives in range(sugar // 5 + 1) if (sugar - 5 * fives) % 3 == 0]
print(min(counts, default=-1))
