// 13549 WA on 0 2: doubling takes a second, like the other moves.
// says: the move `teleport` costing 1
package main

import "fmt"

func main() {
	var start, goal int
	fmt.Scan(&start, &goal)
	seconds := make([]int, 200001) // one more than the time, and 0 if unseen
	seconds[start] = 1
	for queue := []int{start}; seconds[goal] == 0; queue = queue[1:] {
		x := queue[0]
		for _, y := range []int{2 * x, x - 1, x + 1} {
			if 0 <= y && y < len(seconds) && seconds[y] == 0 {
				seconds[y], queue = seconds[x]+1, append(queue, y)
			}
		}
	}
	fmt.Println(seconds[goal] - 1)
}
