package engine

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/search/batch"
	"github.com/hopline/hopline/internal/search/kernel"
	"github.com/hopline/hopline/internal/search/problem"
)

// A FromEach answers questions about the searches from many starts over the same moves, and remembers the answers.
//
// It cannot know how many starts will be asked about: a tree's diameter needs two, and a table of fares all. So it takes
// the first few alone, and after that works ahead, in batches that grow with the number asked about. What that wastes
// is within a constant factor of what was needed, or else too little to notice. The moves are listed once (see
// graph.go), and a batch goes by the quickest way that answers the question:
//
//	reach alone          strongly connected components   kernel.Components
//	the farthest alone   bounds from a few pivots        kernel.Graph.SurveyByBounds
//	equal prices         64 starts together, in a word   kernel.Graph.FromEach
//	a dense graph        Floyd and Warshall's method     kernel.Graph.AllPairs
//	anything else        Dijkstra's, a start to a core   kernel.Graph.FromEach
//
// Only Costs needs memory for every pair of cells, so ask for no more than is wanted.
//
// Like its query it belongs to one goroutine, and stops by limit.Abort. What it keeps stays on the query's meter.
type FromEach struct {
	q        *problem.Query
	expander *batch.Expander
	graph    *kernel.Graph // nil until it is worth listing

	surveys  []*kernel.Survey // by offset; nil for a start that has not been searched from
	costs    []*array.Array   // by offset; nil where they are not kept
	isAsked  []bool           // by offset
	asked    int64            // how many different starts
	foreseen int64            // how many starts are sure to be asked about

	components *kernel.Components
	counts     []int32
	closure    *kernel.Closure
	hasBounded bool
}

const (
	// fewStarts is how many starts are searched from alone.
	fewStarts = 4
	// aheadFactor is how many starts a batch may have for each that has been asked about.
	aheadFactor = 4
	// slightWork is as many edges as are tried in some tens of milliseconds. A batch may always take that.
	slightWork = 1 << 26
	// spareShare is the share of the free memory, one part in this many, that may go to what nobody has asked for yet.
	spareShare = 4
)

// NewFromEach takes a query whose start is one cell. It ignores which, and the query's goal and wants. It returns nil
// if the moves cannot be listed, or there are states or another objective; each start then needs a Solve of its own.
func NewFromEach(q *problem.Query) *FromEach {
	const takes = hasNoGoal | hasCostLimit | hasGrid | hasVaryingLists | hasNoMoves
	p := *q.Problem
	p.Goal = nil
	p.Targets = nil
	p.Shared = nil
	q = p.Ask(problem.Wants{}, q.Meter)
	if featuresOf(q)&^takes != 0 || !canList(q) {
		return nil
	}
	e := &FromEach{q: q, expander: batch.NewExpander(q)}
	if e.expander == nil {
		return nil
	}
	e.surveys = limit.Make[*kernel.Survey](q.Meter, q.Cells.Size())
	e.costs = limit.Make[*array.Array](q.Meter, q.Cells.Size())
	e.isAsked = limit.Make[bool](q.Meter, q.Cells.Size())
	return e
}

// Costs returns the least cost of every cell from a start, with -1 where there is none. The caller must not change it.
func (e *FromEach) Costs(start int64) *array.Array {
	offset := e.ask(start)
	if e.costs[offset] == nil {
		e.search(offset, true)
	}
	return e.costs[offset]
}

// Foresee says that so many starts will be asked about, so that the first few need not be taken alone.
func (e *FromEach) Foresee(starts int) { e.foreseen = max(e.foreseen, int64(starts)) }

func (e *FromEach) hasFewStarts() bool { return max(e.asked, e.foreseen) <= fewStarts }

// Farthest returns the greatest of a start's Costs.
func (e *FromEach) Farthest(start int64) int64 {
	const bytesPerEdge = 64 // of the reversed graph and the searches, generously
	offset := e.ask(start)
	isUnknown := e.surveys[offset] == nil && !e.hasBounded
	if isUnknown && e.componentsPay() && e.q.Meter.Fits(e.graph.SearchWork(), bytesPerEdge) {
		e.hasBounded = true
		surveys := limit.Make[kernel.Survey](e.q.Meter, e.graph.Size())
		e.graph.SurveyByBounds(e.q.Meter, e.components, func(start int32, s kernel.Survey) {
			if e.surveys[start] == nil {
				surveys[start] = s
				e.surveys[start] = &surveys[start]
			}
		})
	}
	return e.survey(offset).Farthest
}

// Reached returns how many cells a start reaches, with itself.
func (e *FromEach) Reached(start int64) int64 {
	offset := e.ask(start)
	if e.counts == nil && e.surveys[offset] == nil && e.componentsPay() {
		e.counts = e.components.CountReached(e.q.Meter)
	}
	if e.counts != nil {
		return int64(e.counts[offset])
	}
	return e.survey(offset).Reached
}

// Reach returns 1 for each cell that a route leads to from a start, and 0 for the others.
func (e *FromEach) Reach(start int64) *array.Array {
	m := e.q.Meter
	offset := e.ask(start)
	isUnknown := e.closure == nil && e.costs[offset] == nil
	if isUnknown && e.componentsPay() && m.Fits(e.components.ClosureBytes(), spareShare) {
		e.closure = e.components.Closure(m)
	}
	if e.closure == nil {
		return Result{Costs: e.Costs(start)}.Reach(m)
	}
	flags := limit.Make[uint8](m, e.q.Cells.Size())
	m.Tick(len(flags) / 4)
	e.closure.Fill(flags, offset)
	return arrayOfFlags(flags)
}

// ask notes a start, which must be a cell, and returns its offset.
func (e *FromEach) ask(start int64) int32 {
	offset := int32(start - e.q.Cells.Lo)
	if !e.isAsked[offset] {
		e.isAsked[offset] = true
		e.asked++
	}
	return offset
}

func (e *FromEach) survey(offset int32) *kernel.Survey {
	if e.surveys[offset] == nil {
		e.search(offset, false)
	}
	return e.surveys[offset]
}

// hasGraph lists the moves, unless the starts so far are few, and the planner may well search from them for less.
func (e *FromEach) hasGraph() bool {
	if e.graph == nil && (!e.hasFewStarts() || graphPays(e.q)) {
		e.graph = listEdges(e.q, e.expander)
	}
	return e.graph != nil
}

// allowance returns how many searches the next batch may be worth.
func (e *FromEach) allowance() int64 {
	if e.hasFewStarts() {
		return 1
	}
	return min(max(aheadFactor*e.asked, e.foreseen, slightWork/e.graph.SearchWork()), e.graph.Size())
}

// componentsPay finds the components, if they decide what is reached and are worth a pass for each band.
func (e *FromEach) componentsPay() bool {
	if e.q.Limit < problem.Over || !e.hasGraph() || e.allowance() <= max(e.graph.Size()/kernel.BandSize, 1) {
		return false
	}
	if e.components == nil {
		e.components = e.graph.Components(e.q.Meter)
	}
	return true
}

// search searches from one start, and from as many others as the allowance covers.
func (e *FromEach) search(offset int32, keepsCosts bool) {
	const costSize = 8
	if !e.hasGraph() {
		e.searchUnlisted(offset, keepsCosts)
		return
	}
	g := e.graph
	m := e.q.Meter
	rowsFit := func(rows int64) bool { return m.Fits(rows*g.Size(), costSize*spareShare) }
	count := e.allowance()
	if count > 1 && g.AllPairsWork() <= count*g.SearchWork() && rowsFit(g.Size()) {
		surveys := g.AllPairs(m, uint64(e.q.Limit))
		for start := range surveys {
			e.keep(int32(start), &surveys[start])
		}
		return
	}
	for keepsCosts && count > 1 && !rowsFit(count) {
		count /= 2
	}
	starts := e.unanswered(offset, count, keepsCosts)
	surveys := g.FromEach(m, starts, uint64(e.q.Limit), keepsCosts)
	for i, start := range starts {
		e.keep(start, &surveys[i])
	}
}

// unanswered returns up to count starts that still need a search. They follow on from the first, as a loop's would.
func (e *FromEach) unanswered(first int32, count int64, needsCosts bool) (starts []int32) {
	size := int32(len(e.surveys))
	for i := int32(0); i < size && int64(len(starts)) < count; i++ {
		start := (first + i) % size
		if e.surveys[start] == nil || needsCosts && e.costs[start] == nil {
			starts = append(starts, start)
		}
	}
	return starts
}

func (e *FromEach) keep(offset int32, s *kernel.Survey) {
	const recordSize = 256 // of a Survey and an Array
	e.q.Meter.Hold(1, recordSize)
	e.surveys[offset] = s
	if s.Narrow == nil && s.Wide == nil {
		return
	}
	values := arith.Range{Lo: 0, Hi: s.Farthest}
	if s.Reached < e.q.Cells.Size() {
		values.Lo = noCost
	}
	e.costs[offset] = &array.Array{I32: s.Narrow, I64: s.Wide, Values: values}
}

// searchUnlisted has the planner search from one start.
func (e *FromEach) searchUnlisted(offset int32, keepsCosts bool) {
	m := e.q.Meter
	heldBefore := m.Held()
	p := *e.q.Problem
	p.Start = problem.At(p.Cells.Lo + int64(offset))
	result := limit.Must(Solve(p.Ask(problem.Wants{Reached: true, Costs: true}, m)))
	m.Release(m.Held() - heldBefore)

	e.keep(offset, &kernel.Survey{Reached: result.Reached, Farthest: result.Costs.Values.Hi})
	if keepsCosts {
		m.Hold(result.Costs.Bytes(), 1)
		e.costs[offset] = result.Costs
	}
}
