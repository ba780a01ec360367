package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
)

// This file checks items that are derived from the route, such as len(route). They
// are taken on trust as they come, and compared once the route is known. If the
// output never shows it, the best routes are tried in turn.

// maxTried is how many moves may be tried in looking for a route that fits.
const maxTried = 20_000_000

// A claim is an item that the output has between two offsets, or a condition that it implies.
type claim struct {
	cond *syntax.Expr

	line          syntax.Line
	item          *syntax.Expr
	from, to      int
	before, after bool // whether the line had an element
}

func (r reading) claiming(c claim) reading {
	r.claims = append(slices.Clip(r.claims), c)
	return r
}

// unknown returns a reading for each place where an item may end.
func (c *checker) unknown(r reading, line syntax.Line, item *syntax.Expr) (readings []reading) {
	const longestValue = 200
	last := len(c.text)
	if !item.Type.IsList {
		last = min(last, r.at+longestValue)
	}
	joint := answer.Separator(line)
	take := func(end int, started bool) {
		c.meter.Tick(1)
		next := r.claiming(claim{line: line, item: item, from: r.at, to: end, before: r.started, after: started})
		next.at, next.started = end, started
		readings = append(readings, next)
	}
	take(r.at, r.started)
	values := 0
	for end := r.at + 1; end < last; end++ {
		if _, joined := c.match(end, joint); c.text[end-1] == ' ' || c.text[end] != ' ' && !joined {
			continue
		}
		take(end, true)
		if c.text[end] == ' ' {
			values++
		}
		if !item.Type.IsList && item.Type.Base != syntax.TextType && values > item.Type.Width()+len(joint) {
			break
		}
	}
	return readings
}

func (c *checker) claimsHold(r reading) bool {
	if r.claims == nil {
		return true
	}
	fits := func(route []int64) bool { return c.fitsRoute(r, int64(len(route)-1), route) }
	switch {
	case r.route != nil:
		return fits(r.route)
	case slices.ContainsFunc(r.claims, claim.needsCells):
		return c.anyBestRoute(func(route []int64) bool { return fits(route) && c.agree(r, route) })
	case r.moves != nil:
		return c.fitsRoute(r, int64(r.moves.count), nil)
	}
	return c.anyBestLength(func(moves int64) bool { return c.fitsRoute(r, moves, nil) })
}

// needsCells reports whether a claim depends on more than the route's length.
func (cl claim) needsCells() bool {
	withoutLengths := cmp.Or(cl.cond, cl.item).Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e.Kind == syntax.Len && (e.Args[0].Kind == syntax.Route || e.Args[0].Kind == syntax.Moves) {
			return syntax.Literal(0)
		}
		return nil
	})
	return usesRoute(withoutLengths)
}

func (c *checker) fitsRoute(r reading, moves int64, route []int64) bool {
	held := c.meter.Held()
	defer func() { c.meter.Release(c.meter.Held() - held) }()
	words := c.Words()
	words.Length, words.Route = moves, slices.Values(route)
	printer := answer.NewPrinter(c.Scope, words, c.meter)
	for _, cl := range r.claims {
		if cl.cond != nil {
			if !printer.Holds(cl.cond) {
				c.fail(
					r.at,
					i18n.T("the lines printed do not fit any least-cost route", "출력한 줄들이 어떤 최소 비용 경로와도 맞지 않습니다"),
				)
				return false
			}
			continue
		}
		text, started := printer.Item(nil, cl.line, cl.item, cl.before)
		end, ok := c.match(cl.from, string(text))
		if !ok || end != cl.to || started != cl.after {
			c.fail(r.at+1, i18n.T("%s does not fit the route: `%s` would be %s", "%s은(는) 경로와 맞지 않습니다. `%s`의 값은 %s입니다",
				c.lineAt(cl.from), c.Scope.Puzzle.TextOf(cl.item), term.Quote(strings.TrimSpace(string(text)))))
			return false
		}
	}
	return true
}

// bestRoutes are the nodes and moves that the best routes are made of.
type bestRoutes struct {
	starts []int64
	onward map[int64][]int64 // for each node on one, the nodes that it can go on to
	ends   map[int64]bool
}

func (c *checker) bestRoutes() (best bestRoutes) {
	q := c.query
	least, before := map[int64]problem.Cost{}, map[int64][]int64{}
	var queue []problem.Arrival
	for node := range q.Starts {
		least[node] = 0
		queue = append(queue, problem.Arrival{Node: node})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for i := 0; i < len(q.Moves) && here.Cost == least[here.Node]; i++ {
			q.Edges(q.Moves[i], here, func(_ int, node int64, price problem.Cost) {
				cost, isPossible := c.after(here.Cost, price)
				known, seen := least[node]
				if !isPossible || seen && c.prefers(known, cost) {
					return
				}
				c.meter.Hold(1, replaySize)
				if !seen || c.prefers(cost, known) {
					least[node], before[node] = cost, nil
					queue = append(queue, problem.Arrival{Cost: cost, Node: node})
				}
				before[node] = append(before[node], here.Node)
			})
		}
	}

	onward := map[int64][]int64{}
	best = bestRoutes{onward: onward, ends: map[int64]bool{}}
	var useful []int64
	for _, node := range slices.Sorted(maps.Keys(least)) {
		if q.IsGoal(node) && c.isBest(least[node]) {
			best.ends[node] = true
			onward[node] = []int64{}
			useful = append(useful, node)
		}
	}
	for i := 0; i < len(useful); i++ {
		for _, earlier := range slices.Compact(before[useful[i]]) {
			if onward[earlier] == nil {
				useful = append(useful, earlier)
			}
			onward[earlier] = append(onward[earlier], useful[i])
		}
	}
	for node := range q.Starts {
		if onward[node] != nil && least[node] == 0 { // a signed sum may be better for coming from another start
			best.starts = append(best.starts, node)
		}
	}
	return best
}

// anyBestLength reports whether some best route has a number of moves that fits. Free
// moves can make circles, which are followed for up to twice the moves that the nodes allow.
func (c *checker) anyBestLength(fits func(moves int64) bool) bool {
	best := c.bestRoutes()
	isEnd := func(node int64) bool { return best.ends[node] }
	layer := best.starts
	for moves := 0; len(layer) > 0 && moves <= 2*len(best.onward); moves++ {
		if slices.ContainsFunc(layer, isEnd) && fits(int64(moves)) {
			return true
		}
		var next []int64
		for _, node := range layer {
			next = append(next, best.onward[node]...)
		}
		c.meter.Tick(len(next))
		slices.Sort(next)
		layer = slices.Compact(next)
	}
	return false
}

var errTooManyRoutes = fault.Wrap(limit.ErrWork,
	"%s: the output does not show its route, and there are too many best routes to try",
	"%s: 출력에 경로가 나오지 않고, 최소 비용 경로가 너무 많아 다 확인할 수 없습니다")

// anyBestRoute reports whether some best route that repeats no node fits.
func (c *checker) anyBestRoute(fits func(cells []int64) bool) bool {
	best := c.bestRoutes()
	onRoute, began := map[int64]bool{}, c.meter.Work()
	var cells []int64
	var visit func(node int64) bool
	visit = func(node int64) bool {
		if onRoute[node] {
			return false
		}
		c.meter.Tick(1)
		if c.meter.Work()-began > maxTried {
			limit.Abort(errTooManyRoutes)
		}
		onRoute[node], cells = true, append(cells, c.query.Cell(node))
		found := best.ends[node] && fits(cells) || slices.ContainsFunc(best.onward[node], visit)
		onRoute[node], cells = false, cells[:len(cells)-1]
		return found
	}
	return slices.ContainsFunc(best.starts, visit)
}
