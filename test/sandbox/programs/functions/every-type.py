class Solution:
    def total(self, a: int, b, word, row: List[int], rows, letters, words, more):
        print("debug")
        queue = deque(row)
        return a + b + len(word) + queue.pop() + rows[1][0] + (letters[1][0] == "+") + len(words[1]) + len(more)
