from functools import cache


class Solution:
    def minDays(self, n: int) -> int:
        @cache
        def days(left):
            if left <= 1:
                return left
            # Eat one a day down to a multiple, and then divide.
            # 배수가 될 때까지 한 개씩 먹은 뒤 한꺼번에 먹는다.
            by_two = left % 2 + 1 + days(left // 2)
            by_three = left % 3 + 1 + days(left // 3)
            return min(by_two, by_three)

        return days(n)
