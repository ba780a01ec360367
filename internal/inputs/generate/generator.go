package generate

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/hopline/hopline/internal/inputs/effort"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/roles"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
)

const (
	// maxValues is the most values in an input, whatever the puzzle allows: about
	// the most that a judge's test has.
	maxValues = 2_500_000
	// maxWork is the most work to check the promises of one case, some seconds. It is counted
	// in moves and not in time, so that the same inputs are left out everywhere.
	maxWork = 300_000_000
)

// A Generator makes the inputs of one puzzle. Apart from Parse, it belongs to
// one goroutine.
type Generator struct {
	ctx    context.Context
	puzzle *syntax.Puzzle
	seed   uint64
	counts arith.Range // of cases

	// What each slot is.
	sizes     []bool // an integer that sets a length, the side of a grid or the nodes of a graph
	lengths   []bool // one that sets the length of an array
	rowCounts []bool // one that sets only how many rows there are
	extents   []bool // one that sets the cells
	positions []bool // its values are cells
	terrains  []terrain

	edgeLists    []*edgeList
	edges        *edgeList // the first of those, unless the cells are a grid
	hasGraph     bool      // as a list or as a matrix
	full         int64     // see fullLength; 0 until it is needed
	isAlwaysDear bool      // even short inputs are dear to solve
	rate         effort.Rate

	tiny     enumerator
	obstacle error // what last stopped a draft from becoming legal

	work    int64 // spent so far
	charged int64 // by Charge

	anySize, fullSize tally
}

// A tally counts recipes, and those among them that a promise spoiled.
type tally struct {
	recipes, spoiled int
	by               *fault.Error // the promise that spoiled the last
}

// count adds a recipe. The obstacle is nil unless it was spoiled.
func (t *tally) count(obstacle error) {
	t.recipes++
	if broken, isPromise := errors.AsType[*bind.Broken](obstacle); isPromise {
		t.spoiled++
		t.by = broken.Fault
	}
}

// New returns a Generator whose sequences end when ctx does.
func New(ctx context.Context, puzzle *syntax.Puzzle, seed uint64) *Generator {
	g := &Generator{ctx: ctx, puzzle: puzzle, seed: seed, counts: arith.None, rate: effort.RateOf(puzzle)}
	g.obstacle = limit.Try(func() { g.counts = g.solver(true).Loader().CaseCounts() })
	for _, role := range roles.EdgeLists(puzzle) {
		g.edgeLists = append(g.edgeLists, g.edgeListOf(role))
		g.hasGraph = true
	}
	if g.hasGraph && !puzzle.IsGrid() {
		g.edges = g.edgeLists[0]
	}
	for slot := range puzzle.Steps {
		g.positions = append(g.positions, roles.NamesCells(puzzle, slot))
		g.terrains = append(g.terrains, g.terrainOfSlot(slot))
		g.hasGraph = g.hasGraph || roles.IsMatrix(puzzle, slot)
	}
	g.findSizes()
	g.tiny.waiting = rankings{{}}
	return g
}

func (g *Generator) findSizes() {
	var ofArrays, ofRows, ofMaps []syntax.Range
	for _, step := range g.puzzle.Steps {
		if step.Rows != nil {
			ofRows = append(ofRows, step.Indexes...)
		} else {
			ofArrays = append(ofArrays, step.Indexes...)
		}
		if len(step.Indexes) > 1 {
			ofMaps = append(ofMaps, step.Indexes...)
		}
	}
	cells := roles.Nodes(g.puzzle)
	if cells == nil {
		cells = ofMaps
	}
	inArrays, inRows, inCells := g.readsInRanges(ofArrays...), g.readsInRanges(ofRows...), g.readsInRanges(cells...)
	for slot := range g.puzzle.Steps {
		isExtent := slices.Contains(inCells, slot)
		isLength := slices.Contains(inArrays, slot) || slices.Contains(inRows, slot)
		g.extents = append(g.extents, isExtent)
		g.lengths = append(g.lengths, isLength)
		g.rowCounts = append(g.rowCounts, isLength && !isExtent && !slices.Contains(inArrays, slot))
		// The sides of a grid and the nodes of a graph are sizes, even with no array over them.
		g.sizes = append(g.sizes, isLength || isExtent && (g.puzzle.IsGrid() || g.edges != nil))
	}
}

// Obstacle returns why no legal input was found.
func (g *Generator) Obstacle() error {
	if broken, ok := errors.AsType[*bind.Broken](g.obstacle); ok {
		promise := *broken.Fault
		promise.Msg = i18n.T("no input was found that keeps this promise", "이 조건을 지키는 입력을 찾지 못했습니다")
		promise.Hint = i18n.T("loosen it, or give an `example` that keeps it", "조건을 완화하거나, 조건을 지키는 `example`을 적으세요")
		return &promise
	}
	cause := cmp.Or(g.obstacle, errNoValue)
	return fault.Wrap(cause, "no input was found that meets the puzzle's bounds: %s", "퍼즐의 범위에 맞는 입력을 찾지 못했습니다: %s")
}

// Starved returns the promise that has spoiled at least half of the recipes so far, or half
// of those for the largest inputs. If there is none, it returns nil.
func (g *Generator) Starved() *fault.Error {
	for _, t := range []tally{g.anySize, g.fullSize} {
		if t.spoiled > 0 && 2*t.spoiled >= t.recipes {
			return t.by
		}
	}
	return nil
}

// Work returns what making inputs has cost so far, in moves that a search tries in the same time.
func (g *Generator) Work() int64 { return g.work }

// Charge tells the Generator of the work that answering one of its inputs took. If that is
// much, it makes fewer inputs of the full size.
func (g *Generator) Charge(work int64) { g.charged += work }

func (g *Generator) solver(strict bool) *solve.Solver {
	budget := limit.Budget{Work: maxWork, Memory: limit.DefaultMemory / 4}
	return solve.New(g.ctx, g.puzzle, solve.Options{Budget: budget, Strict: strict})
}

func (g *Generator) readsInRanges(ranges ...syntax.Range) (reads []int) {
	for _, r := range ranges {
		reads = append(reads, g.puzzle.ReadsIn(r.Lo, r.Hi)...)
	}
	return reads
}
