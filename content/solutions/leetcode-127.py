from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        # A word is marked by taking it out of this set.
        # 방문한 단어는 이 집합에서 뺀다.
        unused = set(wordList) - {beginWord}
        # The first word counts too, so the length starts at 1.
        # 첫 단어도 세므로 길이는 1부터 시작한다.
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            # 260 look-ups are quicker than 5000 comparisons.
            # 5000개와 비교하느니 260가지를 찾아보는 쪽이 빠르다.
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    other = word[:i] + letter + word[i + 1:]
                    if other in unused:
                        unused.remove(other)
                        queue.append((other, length + 1))
        return 0
