package suite

import (
	"iter"
	"slices"
	"sync"

	"github.com/hopline/hopline/internal/base/parallel"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
)

// This file searches inputs for a witness of each mistake: one on which it changes the answer.
//
// Most mistakes show on the first few inputs, and some on none, since they change nothing. So a
// search is bounded by its work, which is counted in moves tried and is the same on every machine.

// A search says how far to look through a sequence of inputs.
type search struct {
	inputs int   // at most
	work   int64 // for all the mistakes together
}

var (
	amongSmall = search{inputs: 2000, work: 16_000_000}
	amongWide  = search{inputs: 60, work: 3_000_000}
)

// batchSize is how many inputs are made before the mistakes, each on its own core, are tried on them.
const batchSize = 20

// A specimen is an input on which mistakes are tried.
type specimen struct {
	*generate.Input
	truth func() mistake.Truth // found when it is first needed
}

func (m *maker) specimenOf(in *generate.Input) specimen {
	return specimen{in, m.truthOf(in.Text)}
}

func (m *maker) truthOf(input string) func() mistake.Truth {
	return sync.OnceValue(func() mistake.Truth { return mistake.Solve(m.ctx, m.Puzzle, input) })
}

// A coverage is the mistakes that no test catches yet.
type coverage struct {
	*maker
	derived  int
	open     []*suspect
	searched int // the tests that are known to catch none of those
}

// A suspect is a mistake, with the work that the current search has spent on it.
type suspect struct {
	mistake.Mistake
	work int64
}

func (m *maker) newCoverage() *coverage {
	c := &coverage{maker: m}
	for _, derived := range mistake.Of(m.Puzzle) {
		c.open = append(c.open, &suspect{Mistake: derived})
	}
	c.derived = len(c.open)
	return c
}

func (c *coverage) caught() int { return c.derived - len(c.open) }

// searchTests closes the mistakes that the tests added since the last call catch.
func (c *coverage) searchTests() {
	var tests []specimen
	for _, test := range c.tests[c.searched:] {
		tests = append(tests, specimen{truth: c.truthOf(test.Input)})
	}
	c.searched = len(c.tests)
	c.resetWork()
	c.closeWith(tests, amongWide.work)
}

func (c *coverage) resetWork() {
	for _, s := range c.open {
		s.work = 0
	}
}

// searchAmong adds a test for each open mistake that shows on one of some inputs.
func (c *coverage) searchAmong(inputs iter.Seq[*generate.Input], bound search) {
	c.searchTests()
	c.resetWork()
	if len(c.open) == 0 {
		return
	}
	madeBefore := c.inputs.Work()
	var batch []specimen
	var spent int64
	count := 0
	for in := range inputs {
		batch = append(batch, c.specimenOf(in))
		count++
		if len(batch) < batchSize {
			continue
		}
		spent += c.takeWitnesses(batch, bound.work)
		batch = nil
		isSpent := spent+c.inputs.Work()-madeBefore > bound.work
		if len(c.open) == 0 || count >= bound.inputs || isSpent {
			break
		}
	}
	c.takeWitnesses(batch, bound.work)
}

// takeWitnesses adds the first input of a batch that shows each open mistake, and returns the work.
func (c *coverage) takeWitnesses(batch []specimen, allowed int64) int64 {
	slices.SortStableFunc(batch, func(a, b specimen) int { return a.Size.Compare(b.Size) })
	witnesses, work := c.closeWith(batch, allowed)
	for _, witness := range witnesses {
		if answered := c.answer(witness.Input); answered != nil {
			c.add(Mistake, answered)
		}
	}
	c.searched = len(c.tests)
	return work
}

// closeWith closes the mistakes that show on some specimen. It returns a witness of each, and the work.
// A mistake that is dear to try gets only its share of what is allowed, so that the others get theirs.
func (c *coverage) closeWith(specimens []specimen, allowed int64) (witnesses []specimen, work int64) {
	if len(c.open) == 0 {
		return nil, 0
	}
	share := allowed / int64(len(c.open))
	shownBy := make([]int, len(c.open))
	for _, s := range c.open {
		work -= s.work
	}
	parallel.Each(len(c.open), func(i int) { shownBy[i] = c.firstShowing(c.open[i], specimens, share) })

	var open []*suspect
	for i, s := range c.open {
		work += s.work
		if shownBy[i] < 0 {
			open = append(open, s)
		} else {
			witnesses = append(witnesses, specimens[shownBy[i]])
		}
	}
	c.open = open
	return witnesses, work + c.workOfTruths(specimens)
}

// firstShowing returns the index of the first specimen on which a mistake shows, or -1.
func (c *coverage) firstShowing(s *suspect, specimens []specimen, share int64) int {
	for i := 0; i < len(specimens) && s.work < share; i++ {
		shows, work := s.Shows(c.ctx, specimens[i].truth())
		s.work += work
		if shows {
			return i
		}
	}
	return -1
}

// workOfTruths returns the work of solving some specimens. One that cannot be solved is put
// to the oracle, so that the summary tells of it.
func (c *coverage) workOfTruths(specimens []specimen) (work int64) {
	for _, s := range specimens {
		truth := s.truth()
		work += truth.Work()
		if !truth.IsKnown() && s.Input != nil && c.summary.Skipped.Count == 0 {
			c.answer(s.Input)
		}
	}
	return work
}
