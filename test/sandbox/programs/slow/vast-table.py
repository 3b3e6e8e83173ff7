n = 10**10
table = [0] * n
