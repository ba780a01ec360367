package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/search/searchtest"
)

// These tests take each quick path on both sides of the edge of its eligibility, on more cells than one batch
// has, and compare it with Dijkstra's algorithm.

// A shape is some rules, and whether they should take the quick path that is being tested.
type shape struct {
	rules   string
	isQuick bool
}

// A setting is the first lines of a puzzle, which read so many numbers in lo..hi.
type setting struct {
	rules         string
	count, lo, hi int
}

var (
	onLine  = setting{"read a[1..700] in 0..9; cells 1..700; ", 700, 0, 9}
	onGrid  = setting{"read g[1..21, 1..23] in 0..3; cells r in 1..21, c in 1..23; ", 21 * 23, 0, 3}
	onEdges = setting{"read u[1..70] in 1..42; read v[1..70] in 1..42; read w[1..70] in 1..42; cells 1..40; ", 210, 1, 42}
)

// agree runs an engine on each shape. isQuick, unless it is nil, tells which path it takes.
func (s setting) agree(t *testing.T, engine string, isQuick func(*problem.Query) bool, shapes []shape) {
	t.Helper()
	rng := rand.New(rand.NewPCG(7, 7))
	for _, c := range shapes {
		for range 3 {
			var input strings.Builder
			for range s.count {
				fmt.Fprint(&input, s.lo+rng.IntN(s.hi-s.lo+1), " ")
			}
			p := searchtest.Problem(t, s.rules+c.rules, input.String())
			if isQuick != nil && isQuick(p.Ask(problem.Wants{}, searchtest.Meter(t))) != c.isQuick {
				t.Fatalf("%s: the quick path should be taken: %v", c.rules, c.isQuick)
			}
			for _, wants := range []problem.Wants{{}, {Reached: true}, {Costs: true}, {Route: true}, {Regions: true}} {
				if wants.Route && engine == "wave" && p.States != nil {
					continue
				}
				got, want := summary(t, p, wants, engine), summary(t, p, wants, "dijkstra")
				if got != want {
					t.Fatalf("%s, wanting %+v:\ngot  %.400s\nwant %.400s", c.rules, wants, got, want)
				}
			}
		}
	}
}

// summary returns all of an answer that does not depend on the engine.
func summary(t *testing.T, p *problem.Problem, wants problem.Wants, engine string) string {
	t.Helper()
	plan, err := Choose(p.Ask(wants, searchtest.Meter(t)), engine)
	if err != nil {
		t.Fatal(err)
	}
	r, err := plan.Run(nil)
	if err != nil {
		t.Fatal(err)
	}
	parts := []any{r.Cost, r.Reached}
	if wants.Costs {
		parts = append(parts, r.Costs.Ints())
	}
	if wants.Regions {
		parts = append(parts, r.Sizes.Ints())
	}
	if wants.Route && r.Found() {
		var total problem.Cost
		for _, run := range r.Route.Runs {
			total += run.Cost()
		}
		parts = append(parts, total, plan.query.IsGoal(r.Route.End()))
	}
	return fmt.Sprint(parts...)
}

func TestLevelsComputeAffineMoves(t *testing.T) {
	isAffine := func(q *problem.Query) bool { return affineMaps(q) != nil }
	onLine.agree(t, "levels", isAffine, []shape{
		{"move x - 3; move x + 7; move 2*x + 1; from 700; to 2", true},
		{"move 701 - x cost 4; move 3*x - 900 if x > 350 cost 4; move x + 2 if y < 500 cost 4; from 1; to 698; within 600", true},
		{"move x + 1; move x + 900; move 5; from any a[x] < 3; to any x%97 == 0 and a[x] > 2", true},
		{"move x + 1; move 2*x if a[y] > 4; from 1; to 699", false},
		{"move x + 1 before 50; move 2*x; from 1; to 699", false},
		{"state s in 0..1 = 0; move x - 1 set s = 1 - s; move 2*x set s = 1 - s; from 300; to any x == 699 and s", true},
		{"state s in -2..1 = 0; state u in 3..4 = 4; move x + 3*s + u if s < 1 or u == 3 set s = s + 1; " +
			"move x*u - 500 if y > 9*s set s = -2, u = 7 - u; move x - 5; from 200; to 698", true},
		{"state s in 0..8 = 0; move x + 1 set s = 8 - s; from 1; to 699", false},
		{"state s in 0..1 = 0; move x + 1 set s = x%2; from 1; to any x > 600 and s", false},
		{"state s in 0..1 = 0; move x + 1 set s = (s + 2*x + 1)%2; from 1; to any x > 600 and s", true},
	})
	setting{"read a in 3..9; cells t in -40..300, ", 1, 3, 9}.agree(t, "levels", isAffine, []shape{
		{"s in 0..1; move (t - 1, 1 - s); move (t + a, 1 - s); move (2*t, 1 - s); from (200, 0); to (-39, 1)", true},
		{"s in 1..3; move x + d for d in sides; move (a - 3*t, s + 1) if t > s; from (7, 1); to (290, 3)", true},
		{"s in 0..1, u in -1..1; move (t + u, s, u - 1); move (2*t + s, 1 - s, 1) if y.t > 0; from (5, 0, 0); to (200, 1, 0)", true},
		{"s in 0..1; state u in 0..2 = 1; move (t - u, 1 - s) set u = (u + s)%3; move (3*t, s); from (a, 0); to (-40, 1)", true},
		{"s in 0..1; move (t + 1, t%2); from (0, 0); to (300, 1)", false},
		{"s in 0..1; move (t/2, s); move (t + a, 1 - s); from (0, 0); to (300, 1)", false},
		{"s in 0..8; move (t + 1, 8 - s); from (0, 0); to (300, 0)", false},
	})
}

func TestLevelsStopOnceNoCellCanBeTheGoal(t *testing.T) {
	stopsEarly := func(q *problem.Query) bool {
		newLevelSearch(q, batch.NewExpander(q)).run()
		return q.Meter.Work() < 400
	}
	onLine.agree(t, "levels", stopsEarly, []shape{
		{"move x + 1; from 1; to any 3*x == 2099", true},
		{"move x + 1; from 1; to any 3*x == 2100", false},
		{"move x + 1; from 2; to any 3*x == 3", false},
	})
}

func TestStatesShareTheEdgesOfACell(t *testing.T) {
	isLayered := func(q *problem.Query) bool { return layeredListing(q) != nil }
	const follow = "; from 1; move u[k] + v[k] - x for k in 1..70 if x in [u[k], v[k]] "
	onEdges.agree(t, "graph", isLayered, []shape{
		{"state fuel in 0..20 = 20" + follow + "cost u[k] set fuel = fuel - w[k]/5 + 5*(y%5 == 0); to 40", true},
		{"state odd in 0..1 = 0" + follow + "cost if(odd, w[k], w[k]/2) set odd = 1 - odd; to any x > 30 and odd", true},
		{"state last in 0..42 = 0" + follow + "and w[k] > last cost w[k] set last = w[k]; to 9; within 60", true},
		{"state s in -1..1 = 0" + follow + "cost 99999*w[k] set s = 3/(s + y%3) - 2; to 9", true},
		{"state s in 0..1 = 0" + follow + "cost 1e8*w[k] set s = bitor(s, y == 3); to 9", false},
		{"state s in 0..1 = 0" + follow + "and (s == 0 or w[k + 9] > 5) set s = 1 - s; to 9", false},
		{"state s in 0..2 = 0; from 1; move v[k] + s for k in 1..70 if u[k] == x set s = w[k]%3; to 9", false},
	})
	onGrid.agree(t, "graph", isLayered, []shape{
		{"state s in 0..3 = 0; move x + d for d in sides cost abs(g[y] - s) set s = g[x]; from (1, 1); to (21, 23)", true},
	})
}

func TestTheGraphsHeapAndItsRingAgreeWithDijkstra(t *testing.T) {
	onLine.agree(t, "graph", nil, []shape{
		{rules: "move x + k for k in -3..3 cost 7*a[y]; from 9; to 690"},
		{rules: "move x + k for k in -3..3 cost 7*a[y] + 1; from 9; to 690"},
		{rules: "move x + k for k in -20..20 cost abs(k)*k*k%97*a[x] + 900*a[y]; from any a[x] == 9 and x < 50; to 690; within 9000"},
		{rules: "move x + a[x]; move x - a[x]; from any x%90 == 0; to any a[x] == 0; within 7"},
	})
}

func TestRegionsOfEdgesThatGoBothWaysAreMerged(t *testing.T) {
	const follow = "print regions; from any x%3 != 0; move u[k] + v[k] - x for k in 1..70 if x in [u[k], v[k]] "
	onEdges.agree(t, "graph", func(q *problem.Query) bool { return q.OneWay() != nil }, []shape{
		{follow, true},
		{follow + "and w[k] < 15", true},
		{follow + "and w[k] < 30 and y > x", false},
		{follow + "cost 9/(x%2)", false},
		{"print regions; from any 1; move v[k] for k in 1..70 if x in [u[k], v[k]]", false},
	})
}

func TestThePassTakesLongRangesInVectors(t *testing.T) {
	hasOwnLoop := func(q *problem.Query) bool {
		s := &passSearch{Query: q, expander: batch.NewExpander(q)}
		long := s.expander.Across(expr.Uniform(350), 1, func(*batch.Batch) {})
		_, isGeneral := s.loopOf(long[0]).(*batchLoop)
		return !isGeneral
	}
	onLine.agree(t, "pass", hasOwnLoop, []shape{
		{"move x + k for k in 2..41 cost 3 + abs(2*a[y] - a[x] + 1); from 1; to 700", true},
		{"move x - k for k in 1..20 + a[x] cost abs(a[x] - y%7); from 700; to 3; within 9", true},
		{"move x + k for k in 1..30 cost abs(a[x] - a[y + 5]); from 1; to 690", false},
		{"move x + k for k in 1..30 cost abs(a[x]*a[y] - 9); from 1; to 700", false},
		{"move x + k*(k + 1)/2 for k in 2..40 cost k%5; move x + 7; from 2; to 699", true},
		{"move x - 5*k for k in 1 + a[x]..50 + a[x] cost 1 + k%3; from any x > 696; to any x < 4; within 8", true},
		{"move x + 15*k for k in 1 + 20*(x%2)..18 + 20*(x%2); from 1; to 691", true},
		{"move x + k*k for k in 1..25 if a[y] > 0; from 1; to 700", false},
		{"move x + k*k for k in 1..25 cost a[x]; from 1; to 700", false},
	})
	onLine.agree(t, "pass", nil, []shape{
		{rules: "move x + 255 cost 2; move x + 256; move 3*x; move x + 1 cost a[x]; from 1; to 700"},
		{rules: "move x - 256; move x - 300 cost 0; move x - 1 - digit(x, k) for k in 0..digits(x) - 1; from 700; to 1"},
		{rules: "move 700 if x > 256 cost 1 + x/256; move x + 2 cost x/256; from 1; to 700; within 4"},
	})
}

func TestAWindowOfOneWidthSlides(t *testing.T) {
	isFixed := func(q *problem.Query) bool { return newFixedWindow(q) != nil }
	onLine.agree(t, "window", isFixed, []shape{
		{"move x + k for k in 1..20 cost a[y]; from 1; to 700", true},
		{"move x + k for k in 7..9 if a[y] > 1; from 3; to 698", true},
		{"move x - k for k in 5..300 if a[x] != 4 and 9/a[y] > 1 cost 3*k + 20/a[x] + a[y]; from 700; to any x < 9 and a[x]", true},
		{"move x + k for k in 256..256 cost a[y + 9]; from any a[x] == 0; to any x > 600", true},
		{"move x + k for k in 699..1000000; from 1; to 700", true},
		{"move k for k in x + 2..x + 40 cost a[k] + 2*a[x]; from 1; to 700", true},
		{"move 9 - k for k in 12 - x..30 - x if a[y] > 3; from 700; to any x < 30", true},
		{"move k for k in x + 9..x + 8; from 1; to 700", false},
		{"move k for k in x + 1..2*x; from 1; to 700", false},
		{"move k for k in x + 1 + 0*(9/a[x])..x + 9; from 1; to 700", false},
		{"move x + k for k in 0..20 cost a[y]; from 1; to 700", false},
		{"move x + k for k in 1..a[x] + 1 cost a[y]; from 1; to 700", false},
		{"move x + k for k in 2..20 cost a[y]; move x + 1; from 1; to 700", false},
		{"move x + k for k in 1..20 if a[y] > a[x] - 5; from 1; to 700", false},
		{"move x + k for k in 1..20 if pow(7, 9*a[y]) > 50; from 1; to 700", false},
	})
}

func TestTheSkipTakesEqualPricesInOrder(t *testing.T) {
	onLine.agree(t, "skip", nil, []shape{
		{rules: "move k + 5 for k in x - 30..x - 9 if a[k] > 2; from 700; to 9"},
		{rules: "move x + k for k in 17..40 if a[y] < 3; move x - 1; from 1; to 700"},
		{rules: "move x + 3 - k for k in 0..64 if a[x] > 4 and a[y] != 5 cost 3; from 700; to 1; within 30"},
		{rules: "move x + a[x]*k for k in -30..30 if y%2 == 1; from 351; to any x > 690"},
		{rules: "move k for k in 1..700 if a[k]*100 + k%9 == a[x]*100 + x%9; move x + 1; from 1; to 700"},
		{rules: "move x + 2*k for k in -99..99 if a[y] == a[x] + 1; from any x < 9; to 699"},
	})
}

func TestTheWaveLeavesOutDominatedStates(t *testing.T) {
	isLean := func(q *problem.Query) bool {
		padded, _ := newLayout(q)
		w := &waveSearch{Query: q, layout: padded}
		var exprs []*expr.Expr
		for _, m := range q.Moves {
			exprs = append(exprs, m.Offset.Conds...)
		}
		return w.leanRunner(w.tabulate(q.KeyOf(exprs, expr.UsesY))) != nil
	}
	const walk = "; from (1, 1); move x + d for d in sides if g[y] < 3 "
	const leap = "; move x + d for d in knight if g[y] > 1 "
	onGrid.agree(t, "wave", isLean, []shape{
		{"state s in 0..7 = 0" + walk + leap + "set s = s + 1; to (21, 23)", true},
		{"state s in 0..8 = 8" + walk + leap + "set s = s - g[y]; to any r + c > 40; within 30", true},
		{"state s in 0..24 = 9" + walk + "set s = min(s + 2 - 2*g[y], 24); to (20, 20)", true},
		{"state s in 0..55 = 0" + walk + "set s = s + g[y]; move x + d for d in sides set s = s + 9; to (21, 23)", true},
		{"state s in 0..56 = 0" + walk + "set s = s + g[y]; to (21, 23)", false},
		{"state s in 0..3 = 0; state t in 0..1 = 0" + walk + "set t = 1 - t" + leap + "and t set s = s + 1; to (21, 22)", true},
		{"state s in 0..3 = 0" + walk + leap + "set s = s + 1; to any r > 19 and s == 3", false},
		{"state s in 0..2 = 0" + walk + "and g[y] != s set s = (s + 1)%3; to (9, 9)", false},
	})
}

func TestTheWaveSumsPricesOfTheDestination(t *testing.T) {
	onGrid.agree(t, "wave", nil, []shape{
		{rules: "move x + d for d in knight cost g[y]; from (1, 1); to any r + c > 40"},
		{rules: "move x + d for d in sides cost 21*g[y]; from any r == 1; to (21, 23); within 300"},
		{rules: "move x + d for d in sides cost 21*g[y] + 1; from (1, 1); to (21, 23)"},
		{rules: "move x + d for d in sides if g[y] > 0 cost 2e6*g[y]; from (9, 9); to (21, 23)"},
		{rules: "move x + d for d in sides cost 6/g[y]; from (9, 9); to (21, 23); within 40"},
	})
	q := searchtest.Query(t, "cells 1..9; move x + 1 cost 6e7*y; move x - 1 cost 6e7*y; from 1; to 9", "")
	if canSumPrices(q) {
		t.Error("sums that may pass 32 bits were taken")
	}
}

func TestThinFrontsAndManyStartsInAWave(t *testing.T) {
	onLine.agree(t, "wave", nil, []shape{
		{rules: "move x + 2; move x - 1; from 1; to 700"},
		{rules: "move x + 2; move x + 3; move x - 1; from 350; to 699; within 116"},
		{rules: "move x + 1 if a[y] > 0; move x + 2 if a[y] > 0; move x + 5 if a[y] > 0; from any x%200 < 70; to 590"},
	})
}

func TestTheWaveFindsTheDeadlineOfEachCell(t *testing.T) {
	for _, axes := range [][3]int{{7, 8, 9}, {504, 1, 1}, {2, 252, 1}} {
		box := fmt.Sprintf("read g[1..%d, 1..%d, 1..%d] in -1..99; cells z in 1..%[1]d, r in 1..%[2]d, c in 1..%[3]d; ",
			axes[0], axes[1], axes[2])
		setting{box, 504, -1, 40}.agree(t, "wave", nil, []shape{
			{rules: "move x + d for d in sides before g[y]; from any g[x] == 0; to any g[x] == 7"},
		})
	}
	for _, most := range []int{127, 128, 700, 1 << 30} { // which have ever fewer of their bits in a byte
		line := "read a[1..700] in -3..2e9; cells 1..700; "
		for _, least := range []int{-3, most / 2} {
			for _, price := range []int{1, 3, most / 20} {
				move := fmt.Sprintf("move x + k for k in [-7, -1, 1, 2, 9] cost %d before a[y]; ", price)
				setting{line, 700, least, most}.agree(t, "wave", nil, []shape{{rules: move + "from 350; to 699"}})
			}
		}
	}
}

func TestTheSweepStopsAWideLevelEarlyAndFollowsChains(t *testing.T) {
	const jump = "move x + a[x]*k for k in -30000..30000; "
	for _, s := range []setting{
		{"read a[1..30000] in 1..900; cells 1..30000; ", 30000, 400, 900},
		{"read a[1..600] in 1..900; cells 1..600; ", 600, 300, 302},
	} {
		rng := rand.New(rand.NewPCG(8, 8))
		for range 6 {
			strides := make([]int, s.count)
			for i := range strides {
				strides[i] = s.lo + rng.IntN(s.hi-s.lo+1)
			}
			if s.hi-s.lo < 9 { // one chain through nearly all the cells
				strides = slices.Concat(slices.Repeat([]int{301}, 300), slices.Repeat([]int{300}, 300))
			}
			rules := fmt.Sprintf("%s%sfrom 1; to %d; within 500", s.rules, jump, 1+rng.IntN(s.count))
			p := searchtest.Problem(t, rules, strings.Trim(fmt.Sprint(strides), "[]"))
			for _, wants := range []problem.Wants{{}, {Route: true}} {
				if got, want := summary(t, p, wants, "sweep"), summary(t, p, wants, "bfs"); got != want {
					t.Fatalf("%s: got %s, want %s", rules, got, want)
				}
			}
		}
	}
}

func TestThinLevelsReadTheirMovesFromATable(t *testing.T) {
	hasTable := func(q *problem.Query) bool { return newMoveTable(q, batch.NewExpander(q)) != nil }
	onLine.agree(t, "levels", hasTable, []shape{
		{"move x + a[x]; move x - a[x]; move x + 1 if a[x] == 0; from 3; to any x > 690 and a[x] > 4", true},
		{"move x + 2 if x < 300; move x + 1 + 9/a[x]; move 2*x if x > 256 and x < 270; from 1; to 699; within 150", true},
		{"move x + 1 before x + 9*a[y] - 1; move x + 3 cost 1; move x - 5 before 90; from 1; to all x%50 == 0", true},
		{"state s in 0..2 = 0; move x + 1 + s set s = a[y]%3; move x - 1; from 9; to 700", true},
		{"state s in 0..5990 = 0; move x + 1 set s = a[y]*a[x]; from 1; to 700", true},
		{"state s in 0..5999 = 0; move x + 1 set s = a[y]*a[x]; from 1; to 700", false},
		{"move x + k for k in 1..2 if a[y] > 0; from 1; to all 1", false},
		{"move xor(x, 1); move xor(x, 2); move x + 4; from any x < 99; to all 1", true},
	})
	onGrid.agree(t, "levels", nil, []shape{
		{rules: "move (r + c%2, c + 1 - c%2) if y.r + y.c != 30; move (r, c + g[x]) before y.r + y.c; from (1, 1); to (21, 23)"},
	})
}

func TestRegionsShareTheirMarksOnlyWithTheSameStarts(t *testing.T) {
	for _, rules := range []string{
		"move x + d for d in sides if g[y] > 1; from any g[x] > 1",
		"move x + d for d in around if g[y] > 2; from any g[x] > 1",
		"move x + d for d in [(0, 1), (1, 0), (1, 1), (-1, 0)] if g[y] != 1 and y.r > 3; from any g[x] != 1 and r > 3",
		"move x + d for d in knight if 6/g[y] == 2; from any 1",
	} {
		onGrid.agree(t, "wave", nil, []shape{{rules: rules + "; print regions"}})
		onGrid.agree(t, "graph", nil, []shape{{rules: rules + "; print regions"}})
	}
}

func TestAThinWaveRunsOutWithItsLevels(t *testing.T) {
	onLine.agree(t, "wave", nil, []shape{
		{rules: "move x + 1; from 1; print costs"},
		{rules: "move x + 2 if a[y] > 0 cost 3; move x + 3 if a[y] > 0 cost 3; move x + 7 if a[y] > 0 cost 3; from 1; print costs"},
		{rules: "move x + 1; move x - 1; from any x%99 == 0 or x == 5; print costs"},
	})
}

func TestThePassTakesARangeWithGapsInOneVector(t *testing.T) {
	onLine.agree(t, "pass", nil, []shape{
		{rules: "move k for k in x + 1..x + 300 if (k - x)*(1 + abs(a[x] - a[k])) <= 60 cost a[y]; from 1; to 700"},
		{rules: "move k for k in x - 40..x - 1 if a[y] > a[x] - 2 cost 9/a[y]; from 700; to 1"},
	})
}

func TestWideLevelsOnlyMarkWhereTheyLand(t *testing.T) {
	const flips = "read a[1..7] in 0..9; cells -5..20000; move xor(x, pow(2, b)) for b in 0..14 "
	isWide := func(q *problem.Query) bool {
		s := newLevelSearch(q, batch.NewExpander(q))
		return s.isWide(s.next)
	}
	setting{flips, 7, 0, 9}.agree(t, "levels", isWide, []shape{
		{"if y%7 != a[2] before 2 + y%3; from any x%9 == 0 and x < 19660; to 4097", true},
		{"if y%5 != 1; from any x%9 == 0 and x < 19650; to all x%5 == 0", false},
	})
}

func TestABottleneckOnAGridHasNarrowKeysOnlyIfTheyFit(t *testing.T) {
	for _, objective := range []string{"minimize max", "maximize min"} {
		for _, most := range []int{65534, 65535, 65536} {
			rules := fmt.Sprintf("%s%s; move x + d for d in sides cost %d - 9000*g[y]; from (1, 1); to (21, 23)",
				onGrid.rules, objective, most)
			p := searchtest.Problem(t, rules, strings.Repeat("0 1 0 3 2 0 0 ", 69))
			wants := problem.Wants{Costs: true}
			if got, want := summary(t, p, wants, "wave"), summary(t, p, wants, "bottleneck"); got != want {
				t.Errorf("%s:\ngot  %.300s\nwant %.300s", rules, got, want)
			}
		}
	}
}
