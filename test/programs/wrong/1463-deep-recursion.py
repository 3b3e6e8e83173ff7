# Right, but it goes a million calls deep.
from functools import cache


@cache
def steps(n):
    if n == 1:
        return 0
    options = [n - 1] + [n // k for k in (2, 3) if n % k == 0]
    return 1 + min(map(steps, options))  # at fault


print(steps(int(input())))
