package lower

import (
	"encoding/binary"
	"sync"
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// The limits on one named search, in one case.
const (
	MaxRuns = 1_000_000   // different values of its parameters
	MaxKept = 200_000_000 // elements in the arrays of all those runs
)

// A Run is what a named search gives for some values of its parameters. It has neither
// field if a value is outside its set.
type Run struct {
	Answer *Answer // only the words that the puzzle asks for
	Err    error
}

// A Searcher runs one named search, once for each of some arguments: the coordinates of a value for
// each parameter, all inside their sets. It leaves on the meter the memory that the answers take.
// It may stop after a run that reaches a limit. Only one call is in progress at a time.
type Searcher func(arguments [][]int64, meter *limit.Meter) []Run

// Runs are the runs of one named search in one case. Each is made when it is first
// needed, and then kept. Goroutines may share them.
type Runs struct {
	scope  *Scope
	step   *syntax.Step
	search Searcher

	table atomic.Pointer[answerTable] // set before the first run; what it has is not in known

	// mu is held while a search runs. That uses only the searches above it, so there is no deadlock.
	mu    sync.Mutex
	known map[string]Run // by appendKey
	made  [][]int64      // the arguments of the first runs, in order
	count int            // of all the runs made
}

// NewRuns returns the runs, of which none is yet made, of the search in a slot.
func NewRuns(scope *Scope, slot int, search Searcher) *Runs {
	return &Runs{scope: scope, step: &scope.Puzzle.Steps[slot], search: search, known: map[string]Run{}}
}

func appendKey(key []byte, arguments []int64) []byte {
	for _, v := range arguments {
		key = binary.AppendVarint(key, v)
	}
	return key
}

// answer returns nil if an argument is outside its set. Like an Evaluator, it stops by limit.Abort.
func (r *Runs) answer(arguments []int64, meter *limit.Meter) *Answer {
	if a := r.table.Load().of(arguments); a != nil {
		return a
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var buffer [32]byte
	key := appendKey(buffer[:0], arguments)
	run, known := r.known[string(key)]
	if !known {
		if r.table.Load().of(arguments) == nil { // another goroutine may just have made it
			r.make([][]int64{append([]int64{}, arguments...)}, meter)
		}
		if a := r.table.Load().of(arguments); a != nil {
			return a
		}
		run = r.known[string(key)]
	}
	if run.Err != nil {
		limit.Abort(run.Err)
	}
	return run.Answer
}

// prepare makes many runs together, which is quicker than one by one. The arguments all differ,
// and it overwrites their list. The fault of a run is kept until its answer is asked for.
func (r *Runs) prepare(all [][]int64, meter *limit.Meter) {
	r.mu.Lock()
	defer r.mu.Unlock()
	missing := all[:0]
	var key []byte
	for _, arguments := range all {
		key = appendKey(key[:0], arguments)
		if _, known := r.known[string(key)]; !known && r.table.Load().of(arguments) == nil {
			missing = append(missing, arguments)
		}
	}
	r.make(missing, meter)
}

// make makes some runs that are not yet known.
func (r *Runs) make(all [][]int64, meter *limit.Meter) {
	const runSize = 240 // bytes for an entry of the map, and an Answer
	if len(all) == 0 {
		return
	}
	ev := New(r.scope, meter)
	if err := r.checkSize(ev, r.table.Load().len()+int64(len(r.known)+len(all))); err != nil {
		limit.Abort(err)
	}
	meter.Hold(int64(len(all)), runSize)
	table := r.makeTable(ev)
	inside := all[:0]
	box := r.argumentBox(ev)
	for _, arguments := range all {
		meter.Tick(1)
		if r.isInside(ev, box, arguments) {
			inside = append(inside, arguments)
		} else {
			r.known[string(appendKey(nil, arguments))] = Run{}
		}
	}
	if len(inside) == 0 {
		return
	}
	for i, run := range r.search(inside, meter) {
		if run.Err != nil && limit.Reached(run.Err) { // that says nothing about the search, so it is not kept
			limit.Abort(run.Err)
		}
		if table != nil && run.Err == nil {
			table.add(inside[i], run.Answer)
		} else {
			r.known[string(appendKey(nil, inside[i]))] = run
		}
		if r.count++; r.count <= maxListed {
			r.made = append(r.made, inside[i])
		}
	}
}

// maxListed is how many runs Made lists.
const maxListed = 128

// Made returns the arguments of the first runs that have been made, and how many there are in all.
func (r *Runs) Made() (arguments [][]int64, count int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.made, r.count
}

// argumentBox returns all the arguments that the search takes, if they are the cells or one range, and otherwise nil.
// It saves lowering the set again for each run.
func (r *Runs) argumentBox(ev *Evaluator) arith.Box {
	parameters := r.step.Search.Parameters
	switch table := r.table.Load(); {
	case table != nil:
		return table.arguments
	case len(parameters) != 1:
		return nil
	case parameters[0].Set.Kind == syntax.AllCells:
		return ev.Cells()
	case parameters[0].Set.Kind != syntax.Span:
		return nil
	}
	ends := parameters[0].Set.Args
	lo, hi := ev.Lower(ends[0]), ev.Lower(ends[1])
	if lo.Op != expr.Num || hi.Op != expr.Num {
		return nil
	}
	return arith.Box{{Lo: lo.Val, Hi: hi.Val}}
}

// isInside reports whether each value is in the set of its parameter. box is the argumentBox.
func (r *Runs) isInside(ev *Evaluator, box arith.Box, arguments []int64) bool {
	if box != nil {
		return box.Has(arguments)
	}
	for _, parameter := range r.step.Search.Parameters {
		width := parameter.Set.Type.Width()
		value := literals(arguments[:width])
		arguments = arguments[width:]
		isMember, outcome := expr.Exact(ev.member(parameter.Set, value), ev.Env())
		if outcome == expr.TooLarge {
			limit.Abort(ev.TooLarge(parameter.Set.Pos))
		}
		if outcome != expr.OK || isMember == 0 {
			return false
		}
		ev.bind(parameter.ID, value)
	}
	return true
}

// checkSize refuses a number of runs that is past a limit.
func (r *Runs) checkSize(ev *Evaluator, runs int64) error {
	step := r.step
	if runs > MaxRuns {
		return ev.Puzzle.Fault(step.Pos,
			i18n.T("the search `%s` is needed for more than %s values of its parameters",
				"탐색 `%s`을(를) %s가지가 넘는 매개변수 값으로 실행해야 합니다", step.Name, term.Grouped(MaxRuns)),
			i18n.T("use it for fewer, or search once from all the starts with `from any`",
				"실행 횟수를 줄이거나, `from any`로 모든 출발 칸에서 한 번에 탐색하세요"))
	}
	var arrays int64
	for _, word := range []syntax.Kind{syntax.Costs, syntax.Reach, syntax.Region} {
		arrays += arith.Truth(step.Search.Asks(word))
	}
	cells := ev.Cells().Size()
	// Too many cells for even one array are refused by the search itself.
	if cells <= MaxList && runs*arrays*cells > MaxKept {
		return ev.Puzzle.Fault(step.Pos,
			i18n.T("the search `%s` would keep more than %s values: %s runs over %s cells",
				"탐색 `%s`의 결과가 %s개를 넘습니다. %s번 실행하는데 칸이 %s개입니다",
				step.Name, term.Grouped(MaxKept), term.Grouped(runs), term.Grouped(cells)),
			i18n.T("use only its `cost`, `reached` or `regions`, which keep no array, or run it fewer times",
				"배열이 필요 없는 `cost`, `reached`, `regions`만 쓰거나, 실행 횟수를 줄이세요"))
	}
	return nil
}
