package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline"
)

// generalTable measures the engines that serve grids, states and edge lists.
func generalTable(l *lab) {
	header(targetHeadings...)
	l.versus("`maze`, 3000 × 3000, a quarter walls", "maze", func() []byte { return mazeInput(3000) }, faster(2.5))
	l.versus("`maze`, 3000 × 3000, one corridor", "maze", func() []byte { return corridorInput(3000) }, notSlower)
	l.versus("`tomatoes`, 2000 × 2000", "tomatoes", func() []byte { return tomatoInput(2000) }, faster(1.5))
	l.versus("`break-walls`, 1000 × 1000, k = 10", "break-walls", func() []byte { return wallsInput(1000) }, faster(2))
	l.versus(
		"`all-distances`, 200,000 nodes, 3 million edges",
		"all-distances",
		func() []byte { return edgesInput(3e6) },
		faster(2.5),
	)
	l.versus("9019, 2,000 cases", "four-digit-register", func() []byte { return registerInput(2000) }, faster(1.5))
	l.versus(
		"`frog-2`, n = 10^6, m = 100",
		"frog-2",
		func() []byte { return lines([]int{1e6, 100}, uniform(1e6, 1, 1e4)) },
		within(2),
	)
	l.versus("`widest-reach`, 10,000 nodes, 100,000 edges", "widest-reach", relaysInput, faster(10))
	l.versus("`treasure-island`, 50 × 50, all land", "treasure-island", landInput, faster(3))
	l.versus("`in-time`, 500 nodes", "in-time", tentsInput, notSlower)
	l.versus("`swans`, 1500 × 1500", "swans", pondInput, notSlower)
	if l.wants("Explore") {
		explore(l)
	}
}

// relaysInput is random edges, so nearly every node reaches nearly all.
func relaysInput() []byte {
	const nodes, edges = 10_000, 100_000
	return lines(append([][]int{{nodes, edges}}, slices.Collect(slices.Chunk(uniform(2*edges, 1, nodes), 2))...)...)
}

func landInput() []byte {
	return characters([]int{50, 50}, 50, func(*rand.Rand, int, int) byte { return 'L' })
}

// tentsInput is a random time for every pair of tents, and random guests.
func tentsInput() []byte {
	const tents, guests = 500, 10_000
	rows := [][]int{{tents, guests}}
	for times := range slices.Chunk(uniform(tents*tents, 1, 1e6), tents) {
		times[len(rows)-1] = 0
		rows = append(rows, times)
	}
	for guest := range slices.Chunk(uniform(3*guests, 1, tents), 3) {
		guest[2] *= 50 // so that about half are in time
		rows = append(rows, guest)
	}
	return lines(rows...)
}

// pondInput is all ice, but for a boat in each of two opposite corners.
func pondInput() []byte {
	const side = 1500
	return characters([]int{side, side}, side, func(_ *rand.Rand, r, c int) byte {
		if r+c == 0 || r+c == 2*side-2 {
			return 'L'
		}
		return 'X'
	})
}

// A robot is a struct state: a place on a board, and a heading.
type robot struct{ row, col, heading int32 }

const boardSize = 600

func (r robot) moves(move func(robot, int64)) {
	ahead := r
	ahead.row += [4]int32{-1, 0, 1, 0}[r.heading]
	ahead.col += [4]int32{0, 1, 0, -1}[r.heading]
	if min(ahead.row, ahead.col) >= 0 && max(ahead.row, ahead.col) < boardSize {
		move(ahead, 1+int64(ahead.row*7+ahead.col*13)%5)
	}
	move(robot{r.row, r.col, (r.heading + 1) % 4}, 2)
	move(robot{r.row, r.col, (r.heading + 3) % 4}, 2)
}

func (r robot) isHome() bool { return r.row == boardSize-1 && r.col == boardSize-1 }

func explore(l *lab) {
	const work = "`Explore` on a struct state"
	ours := func() int64 {
		space := hopline.Space[robot]{Starts: []robot{{}}, Goal: robot.isHome, Moves: robot.moves}
		outcome, err := hopline.Explore(context.Background(), space, nil)
		if err != nil {
			l.fail("%v", err)
		}
		return outcome.Cost
	}
	m := medians(l.runs, call(ours), call(textbookRobot))
	l.agree(work, m[0].answer, m[1].answer)
	compared(work, "a Go map and `container/heap`", faster(2), m[0], m[1])
}
