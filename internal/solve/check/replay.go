package check

import (
	"slices"
	"unicode"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/problem"
)

// This file follows a printed `route` or `moves` through the puzzle's moves.

// A listForm is how a list stands in its line.
type listForm struct {
	before, joint string
	endsLine      bool
}

// A replay is one state of following somebody's list.
type replay struct {
	problem.Arrival
	at   int
	prev int // the state before, or -1
}

// replaySize is the bytes that a state takes in the maps and lists that hold it.
const replaySize = 160

// finish reports whether a list can end in this state, with a best route.
func (c *checker) finish(r replay, form listForm) bool {
	if _, ok := c.match(r.at, "\n"); form.endsLine && !ok {
		return false
	}
	isGoal := c.query.IsGoal(r.Node)
	if !isGoal {
		c.fail(r.at, i18n.T("the route stops at %s, which is not the goal", "경로가 도착 칸이 아닌 %s에서 끝납니다",
			c.query.Format(r.Node)))
	}
	if isGoal && !c.isBest(r.Cost) {
		c.fail(r.at+1, i18n.T("the route costs %d, and the best cost is %d", "경로의 비용은 %d인데 최적의 비용은 %d입니다",
			int64(r.Cost), int64(c.Result.Cost)))
		return false
	}
	return isGoal
}

// routes returns each way to read a best route at r.
func (c *checker) routes(r reading, form listForm) (readings []reading) {
	at, ok := c.match(r.at, form.before)
	c.fail(at, i18n.T("expected a route, found %s", "경로가 나와야 하는데 출력은 %s입니다", c.tokenAt(at)))
	if !ok {
		return nil
	}
	f := follower{checker: c, form: form, known: map[[2]int64]problem.Cost{}}
	defer func() { limit.Free(c.meter, f.states) }()
	f.follow(-1, at)
	for i := 0; i < len(f.states); i++ {
		state := f.states[i]
		if c.finish(state, form) {
			next := reading{at: state.at, started: true, route: f.cellsUpTo(i), claims: r.claims}
			if c.agree(r, next.route) {
				readings = append(readings, next)
			}
		}
		if at, ok := c.match(state.at, form.joint); ok {
			f.follow(i, at)
		}
	}
	return readings
}

// agree reports whether a route is the one that the reading has shown so far.
func (c *checker) agree(r reading, route []int64) bool {
	sameRoute := r.route == nil || slices.Equal(r.route, route)
	if sameRoute && (r.moves == nil || c.explains(*r.moves, route)) {
		return true
	}
	c.fail(len(c.text)+1, i18n.T("the moves and the route do not agree", "이동 목록과 경로가 서로 맞지 않습니다"))
	return false
}

// A follower reads a list of cells. A cell may be reached in several states.
type follower struct {
	*checker
	form   listForm
	states []replay
	known  map[[2]int64]problem.Cost // by offset and node
}

// follow adds the states that reading one more cell leads to.
func (f *follower) follow(from, at int) {
	q := f.query
	f.eachPoint(at, nil, func(point []int64, end int) {
		cell, isCell := q.CellAt(point)
		if from < 0 {
			start := q.Node(cell, q.FirstState)
			if isCell && q.Has(&q.Start, start) {
				f.add(replay{problem.Arrival{Node: start}, end, from})
			} else {
				f.fail(end, i18n.T("the route begins at %s, which is not the start", "경로가 출발 칸이 아닌 %s에서 시작합니다",
					problem.FormatPoint(point)))
			}
			return
		}
		here, moved := f.states[from].Arrival, false
		for i := 0; isCell && i < len(q.Moves); i++ {
			q.EdgesInto(q.Moves[i], here, arith.Point(cell), func(_ int, node int64, price problem.Cost) {
				moved = true
				if cost, isPossible := f.after(here.Cost, price); isPossible {
					f.add(replay{problem.Arrival{Cost: cost, Node: node}, end, from})
				} else {
					f.fail(end, f.notBest())
				}
			})
		}
		if !moved {
			f.fail(end, i18n.T("no move leads from %s to %s", "%s에서 %s(으)로 가는 이동이 없습니다",
				q.Format(here.Node), problem.FormatPoint(point)))
		}
	})
}

func (f *follower) add(next replay) {
	key := [2]int64{int64(next.at), next.Node}
	if cost, seen := f.known[key]; !seen || f.prefers(next.Cost, cost) {
		f.known[key] = next.Cost
		f.states = limit.Append(f.meter, f.states, next)
	}
}

func (f *follower) notBest() i18n.Text {
	best := int64(f.Result.Cost)
	if f.Problem.Objective == problem.LeastSum {
		return i18n.T("the route costs more than the least cost, %d", "경로의 비용이 최소 비용(%d)보다 큽니다", best)
	}
	return i18n.T("the route's cost is worse than the best, %d", "경로의 비용이 최적의 비용(%d)보다 나쁩니다", best)
}

// eachPoint visits the points whose first coordinates are given, and whose others start at an offset.
func (f *follower) eachPoint(at int, point []int64, visit func(point []int64, end int)) {
	isLast := len(point) == len(f.query.Axes)-1
	mayTouch := isLast && (f.form.joint == "" || unicode.IsDigit(rune(f.form.joint[0])))
	for v, end := range f.integersAt(at, mayTouch) {
		if isLast {
			visit(append(point, v), end)
		} else if f.text[end] == ' ' {
			f.eachPoint(end+1, append(point, v), visit)
		}
	}
}

func (f *follower) cellsUpTo(last int) (cells []int64) {
	for i := last; i >= 0; i = f.states[i].prev {
		f.meter.Tick(1)
		cells = append(cells, f.query.Cell(f.states[i].Node))
	}
	slices.Reverse(cells)
	return cells
}

// A moveSpan is a list of labels in the output.
type moveSpan struct {
	from, to int
	count    int
	form     listForm
}

// moves returns each way to read the labels of a best route at r.
func (c *checker) moves(r reading, form listForm) (readings []reading) {
	for _, span := range c.labels(r.at, form, r.route) {
		if r.moves != nil && r.moves.count != span.count {
			continue
		}
		next := r
		next.at, next.moves, next.started = span.to, &span, r.started || span.count > 0
		readings = append(readings, next)
	}
	return readings
}

// explains reports whether some labels can be those of a route.
func (c *checker) explains(span moveSpan, route []int64) bool {
	return slices.Contains(c.labels(span.from, span.form, route), span)
}

// labels returns the lists of labels at an offset that make a best route. One
// label can stand for many moves, so it follows them all, unless route says which.
func (c *checker) labels(at int, form listForm, route []int64) (spans []moveSpan) {
	q := c.query
	least := map[int64]problem.Cost{} // a best route reaches each of its nodes at that node's least cost
	var layer []replay
	for node := range q.Starts {
		if route == nil || q.Cell(node) == route[0] {
			least[node] = 0
			layer = append(layer, replay{Arrival: problem.Arrival{Node: node}, at: at})
		}
	}
	seen := map[replay]bool{}
	defer func() { c.meter.Release(int64(len(seen)) * replaySize) }()

	gap := form.before
	for step := 0; len(layer) > 0; step++ {
		var next []replay
		for _, r := range layer {
			span := moveSpan{at, r.at, step, form}
			if (route == nil || step == len(route)-1) && c.finish(r, form) && !slices.Contains(spans, span) {
				spans = append(spans, span)
			}
			if r.at+1 < len(c.text) {
				c.fail(r.at+1, i18n.T("after %d of the moves, the next cannot be made, or is part of no best route",
					"%d번 이동한 뒤의 다음 이동은 할 수 없거나 최소 비용 경로에 속하지 않습니다", step))
			}
			for _, to := range c.labelled(r, gap) {
				if route != nil && (step+1 >= len(route) || route[step+1] != q.Cell(to.Node)) {
					continue
				}
				if route != nil {
					to.prev = step // a route may pass a node twice
				}
				if cost, known := least[to.Node]; seen[to] || known && c.prefers(cost, to.Cost) {
					continue
				}
				c.meter.Hold(1, replaySize)
				least[to.Node], seen[to] = to.Cost, true
				next = append(next, to)
			}

		}
		layer, gap = next, form.joint
	}
	return spans
}

// labelled returns the states that reading one more label leads to.
func (c *checker) labelled(r replay, gap string) (next []replay) {
	for _, m := range c.query.Moves {
		end, ok := c.match(r.at, gap+c.query.Label(m.Rule))
		if !ok {
			continue
		}
		c.query.Edges(m, r.Arrival, func(_ int, node int64, price problem.Cost) {
			if cost, isPossible := c.after(r.Cost, price); isPossible {
				next = append(next, replay{Arrival: problem.Arrival{Cost: cost, Node: node}, at: end})
			}
		})
	}
	return next
}
