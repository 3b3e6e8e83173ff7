class Solution:
    def minSteps(self, n: int) -> int:
        # A copy and k-1 pastes multiply by k, in k moves.
        # Since a+b <= a*b, prime factors are the cheapest.
        # 복사 한 번과 붙여넣기 k-1번, 즉 k번이면 k배가 된다.
        # a+b <= a*b이므로 소인수로 쪼개는 것이 가장 싸다.
        moves = 0
        factor = 2
        while n > 1:
            if n % factor == 0:
                n //= factor
                moves += factor
            else:
                factor += 1
        return moves
