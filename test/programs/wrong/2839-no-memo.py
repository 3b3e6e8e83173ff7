# The same weights are worked out again and again.
import sys

sys.setrecursionlimit(10000)


def bags(sugar):
    if sugar <= 0:
        return 0 if sugar == 0 else 9999
    return 1 + min(bags(sugar - 3), bags(sugar - 5))  # at fault


best = bags(int(input()))
print(best if best < 9999 else -1)
