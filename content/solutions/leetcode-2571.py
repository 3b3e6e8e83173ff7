class Solution:
    def minOperations(self, n: int) -> int:
        # Clear the binary digits from the lowest up.
        # 이진수의 가장 낮은 자리부터 없애 나간다.
        moves = 0
        while n > 0:
            if n % 4 == 3:
                # Adding clears a whole row of ones.
                # 1이 이어져 있으면 더해서 한꺼번에 없앤다.
                n += 1
                moves += 1
            elif n % 4 == 1:
                # A lone 1 is simply subtracted.
                # 혼자 있는 1은 그냥 뺀다.
                n -= 1
                moves += 1
            n //= 2
        return moves
