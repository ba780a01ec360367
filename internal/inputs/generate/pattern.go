package generate

import (
	"math/rand/v2"
)

// This file has the patterns of walls. Random cells mostly leave no route, or one with no detour.

// A pattern returns which cells of a layer are walls.
type pattern func(rng *rand.Rand, rows, columns int) func(r, c int) bool

var patterns = []pattern{
	scattered(0), snake, scattered(25), maze, spiral, turned(snake), scattered(42), stripes,
	scattered(10), cutInTwo, checkers, scattered(100), scattered(65), turned(stripes), scattered(33),
	blobs,
}

func scattered(percent int) pattern {
	return func(rng *rand.Rand, _, _ int) func(int, int) bool {
		return func(int, int) bool { return rng.IntN(100) < percent }
	}
}

func turned(l pattern) pattern {
	return func(rng *rand.Rand, rows, columns int) func(int, int) bool {
		isWall := l(rng, columns, rows)
		return func(r, c int) bool { return isWall(c, r) }
	}
}

// snake is one corridor from the first corner to the last.
func snake(_ *rand.Rand, rows, columns int) func(int, int) bool {
	return func(r, c int) bool {
		if r > (rows-1)/4*4 {
			return c != columns-1
		}
		return r%4 == 1 && c != columns-1 || r%4 == 3 && c != 0
	}
}

// spiral is rings of wall, each with one door, on alternate sides.
func spiral(_ *rand.Rand, rows, columns int) func(int, int) bool {
	return func(r, c int) bool {
		ring := min(r, c, rows-1-r, columns-1-c)
		isDoor := r == ring+1 && c == ring
		if ring%4 == 3 {
			isDoor = r == rows-2-ring && c == columns-1-ring
		}
		return ring%2 == 1 && !isDoor
	}
}

// maze joins the cells at even coordinates into a tree, depth first.
func maze(rng *rand.Rand, rows, columns int) func(int, int) bool {
	open := make([]bool, rows*columns)
	open[0] = true
	steps := [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for stack := []int{0}; len(stack) > 0; {
		at, first := stack[len(stack)-1], rng.IntN(len(steps))
		stack = stack[:len(stack)-1]
		for i := range steps {
			step := steps[(first+i)%len(steps)]
			r, c := at/columns+2*step[0], at%columns+2*step[1]
			if next := r*columns + c; 0 <= r && r < rows && 0 <= c && c < columns && !open[next] {
				open[next], open[(at+next)/2] = true, true
				stack = append(stack, at, next)
				break
			}
		}
	}
	return func(r, c int) bool { return !open[r*columns+c] && (r < rows-2 || c < columns-2) }
}

// stripes is a few whole walls, which a route must break, leap or give up on.
func stripes(rng *rand.Rand, rows, _ int) func(int, int) bool {
	gap := max(rows/(2+rng.IntN(11)), 2)
	return func(r, _ int) bool { return r%gap == gap-1 }
}

// cutInTwo walls the last corner off, so that a search tries all the rest.
func cutInTwo(_ *rand.Rand, rows, columns int) func(int, int) bool {
	thickness := min(12, max(min(rows, columns)/3, 1))
	return func(r, c int) bool {
		distance := max(rows-1-r, columns-1-c)
		return 0 < distance && distance <= thickness
	}
}

// blobs is a few large patches of wall, which may touch or enclose one another.
func blobs(rng *rand.Rand, rows, columns int) func(int, int) bool {
	const across = 6 // patches
	height, width := rows/across+1, columns/across+1
	var isWall [across + 1][across + 1]bool
	for r := range isWall {
		for c := range isWall[r] {
			isWall[r][c] = rng.IntN(2) == 0
		}
	}
	return func(r, c int) bool { // a step aside at random frays the edges
		return isWall[(r+rng.IntN(2))/height][(c+rng.IntN(2))/width]
	}
}

func checkers(*rand.Rand, int, int) func(int, int) bool {
	return func(r, c int) bool { return (r+c)%2 == 1 }
}
