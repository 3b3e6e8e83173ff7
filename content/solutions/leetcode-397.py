from functools import cache


class Solution:
    def integerReplacement(self, n: int) -> int:
        # The two choices soon meet again, so remember results.
        # 두 갈래가 곧 다시 만나므로 결과를 저장해 둔다.
        @cache
        def moves(x):
            if x == 1:
                return 0
            if x % 2 == 0:
                return 1 + moves(x // 2)
            return 1 + min(moves(x - 1), moves(x + 1))

        return moves(n)
