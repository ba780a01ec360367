# jump-to-zero RE on 2/1 1/0: indexes past the list, on its line 7.
# says: line 7
class Solution:
    def canReach(self, arr: List[int], start: int) -> bool:
        queue, seen = deque([start]), {start}
        while queue:
            if arr[x := queue.popleft()] == 0:
                return True
            for y in {x + arr[x], x - arr[x]} - seen:
                if 0 <= y <= len(arr):
                    seen.add(y)
                    queue.append(y)
        return False
