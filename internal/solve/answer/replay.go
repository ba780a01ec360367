package answer

import (
	"slices"
	"strconv"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// A replay is one state of following somebody's list.
type replay struct {
	at   int
	cell int64
	cost problem.Cost
	prev int // the state before, or -1
}

// replaySize is the bytes that a state takes in the maps and lists that hold it.
const replaySize = 160

// finish returns where a list ends, if it can end in this state with a best route.
func (c *checker) finish(r replay) (int, bool) {
	end, ok := c.match(r.at, "\n")
	switch {
	case !ok:
	case !c.Problem.Goal.Has(r.cell):
		c.fail(r.at, i18n.Both("the route stops at %d, which is not the goal", "경로가 도착 칸이 아닌 %d번 칸에서 끝납니다", r.cell))
	default:
		return end, true
	}
	return 0, false
}

func (c *checker) tooDear(at int) {
	c.fail(at, i18n.Both("the route costs more than the least cost, %d", "경로의 비용이 최소 비용(%d)보다 큽니다", c.Result.Cost))
}

// routes returns each way to read a best route at r.
func (c *checker) routes(r reading, joint string) []reading {
	p := c.Problem
	var states []replay
	known := map[[2]int64]problem.Cost{}
	follow := func(from, at int) {
		for cell, end := range c.cellsAt(at, joint) {
			next := replay{end, cell, 0, from}
			if from >= 0 {
				_, price := p.Cheapest(states[from].cell, cell)
				if price == problem.Unreached {
					c.fail(end, i18n.Both("no move leads from %d to %d", "%d번 칸에서 %d번 칸으로 가는 이동이 없습니다", states[from].cell, cell))
					continue
				}
				next.cost = states[from].cost.Plus(price)
			} else if !p.Cells.Has(cell) || !p.Start.Has(cell) {
				c.fail(end, i18n.Both("the route begins at %d, which is not the start", "경로가 출발 칸이 아닌 %d번 칸에서 시작합니다", cell))
				continue
			}
			key := [2]int64{int64(end), cell}
			if cost, seen := known[key]; next.cost > c.Result.Cost {
				c.tooDear(end)
			} else if !seen || next.cost < cost {
				known[key], states = next.cost, limit.Append(p.Meter, states, next)
			}
		}
	}
	c.fail(r.at, i18n.Both("expected a route, found %s", "경로가 나와야 하는데 출력은 %s입니다", c.tokenAt(r.at)))
	follow(-1, r.at)
	var readings []reading
	for i := 0; i < len(states); i++ {
		if end, ok := c.finish(states[i]); ok {
			route := cellsUpTo(states, i)
			if r.moves == nil || slices.Contains(c.moves(r.moves.from, r.moves.joint, route), r.moves.to) {
				readings = append(readings, reading{at: end, route: route})
			} else {
				c.fail(len(c.out)+1, i18n.Text{En: "the moves and the route do not agree", Ko: "이동 목록과 경로가 서로 맞지 않습니다"})
			}
		}
		if at, ok := c.match(states[i].at, joint); ok {
			follow(i, at)
		}
	}
	limit.Free(p.Meter, states)
	return readings
}

func cellsUpTo(states []replay, last int) []int64 {
	var cells []int64
	for i := last; i >= 0; i = states[i].prev {
		cells = append(cells, states[i].cell)
	}
	slices.Reverse(cells)
	return cells
}

// cellsAt yields each integer that starts at an offset and is followed by the
// joint or a gap, with its end. There are several only if the joint is empty.
func (c *checker) cellsAt(at int, joint string) func(func(int64, int) bool) {
	return func(yield func(int64, int) bool) {
		for end := at + 1; end < len(c.out) && end <= at+len("-9223372036854775808") && c.out[end-1] != ' '; end++ {
			if _, joined := c.match(end, joint); !joined && c.out[end] != ' ' {
				continue
			}
			cell, err := strconv.ParseInt(c.out[at:end], 10, 64)
			if err == nil && strconv.FormatInt(cell, 10) == c.out[at:end] && !yield(cell, end) {
				return
			}
		}
	}
}

// moves returns each offset where the labels of a best route, read from at, can
// end. One label can stand for many moves, so it follows all that they reach,
// unless route says which.
func (c *checker) moves(at int, joint string, route []int64) (ends []int) {
	p := c.Problem
	// A best route reaches each of its cells at that cell's least cost.
	least := map[int64]problem.Cost{}
	var layer []replay
	for cell := range p.Start.All {
		if route == nil || cell == route[0] {
			least[cell], layer = 0, append(layer, replay{at: at, cell: cell})
		}
	}
	seen := map[replay]bool{}
	defer func() { p.Meter.Release(int64(len(seen)) * replaySize) }()
	for step, before := 0, ""; len(layer) > 0; step, before = step+1, joint {
		var next []replay
		for _, r := range layer {
			if route == nil || step == len(route)-1 {
				if end, ok := c.finish(r); ok && !slices.Contains(ends, end) {
					ends = append(ends, end)
				}
			}
			if r.at+1 < len(c.out) {
				c.fail(r.at+1, i18n.Both("after %d of the moves, the next cannot be made, or is part of no best route",
					"%d번 이동한 뒤의 다음 이동은 할 수 없거나 최소 비용 경로에 속하지 않습니다", step))
			}
			for _, m := range p.Moves {
				end, ok := c.match(r.at, before+p.Label(m.Rule))
				if !ok {
					continue
				}
				p.Edges(m, r.cell, func(_ int, y int64, price problem.Cost) {
					to := replay{at: end, cell: y, cost: r.cost.Plus(price)}
					if route != nil {
						if to.prev = step; step+1 >= len(route) || route[step+1] != y {
							return
						}
					}
					if cost, known := least[y]; to.cost <= c.Result.Cost && (!known || to.cost <= cost) && !seen[to] {
						p.Meter.Hold(1, replaySize)
						least[y], seen[to], next = to.cost, true, append(next, to)
					}
				})
			}
		}
		layer = next
	}
	return ends
}
