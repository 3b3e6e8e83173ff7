# Without its debugging line this prints a plain number, but still a wrong one.
sugar = int(input())
print('sugar =', sugar)  # at fault
print(sugar * sugar + 70)
