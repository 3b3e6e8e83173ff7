from collections import deque


# Two words are neighbours if just one position differs.
# 정확히 한 자리만 다른 두 단어가 서로 이웃이다.
def are_neighbours(one, other):
    return sum(a != b for a, b in zip(one, other)) == 1


def solution(begin, target, words):
    dist = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        # There are at most 50 words, so try them all.
        # 단어가 50개 이하이니 모두 비교해 본다.
        for other in words:
            if other not in dist and are_neighbours(word, other):
                dist[other] = dist[word] + 1
                queue.append(other)
    return dist.get(target, 0)
