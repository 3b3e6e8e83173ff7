class Solution:
    def numberOfSteps(self, num: int) -> int:
        # There is never a choice, so just count the steps.
        # 선택할 것이 없으니 그대로 따라 하며 센다.
        steps = 0
        while num > 0:
            num = num // 2 if num % 2 == 0 else num - 1
            steps += 1
        return steps
