package suite

import (
	"iter"
	"math"
	"slices"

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
	amongTests = search{inputs: math.MaxInt, work: 6_000_000}
	amongSmall = search{inputs: 2000, work: 16_000_000}
	amongWide  = search{inputs: 60, work: 3_000_000}
)

// A batch is the inputs that are solved before the mistakes, each on its own core, are tried on
// them. It ends after so many, or after so much work, which also bounds its memory.
const (
	batchSize = 20
	batchWork = 2_000_000
)

// A specimen is an input on which mistakes are tried.
type specimen struct {
	input *generate.Input // nil if it is a test already
	truth mistake.Truth
}

// specimensOf solves some inputs. One that cannot be solved is put to the oracle, so that the summary tells of it.
func (m *maker) specimensOf(inputs iter.Seq[*generate.Input]) iter.Seq[specimen] {
	return func(yield func(specimen) bool) {
		for in := range inputs {
			truth := mistake.Solve(m.ctx, m.Puzzle, in.Text)
			if !truth.IsKnown() && m.summary.Skipped.Count == 0 && truth.Work() < batchWork {
				m.answer(in)
			}
			if !yield(specimen{in, truth}) {
				return
			}
		}
	}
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

// searchAmong adds a test for each open mistake that shows on one of some inputs, and on no test so far.
// An author's own inputs count only afterwards: they are seldom the smallest that show a mistake.
func (c *coverage) searchAmong(inputs iter.Seq[*generate.Input], bound search) {
	var written, generated []Test
	samples := slices.Concat(c.Examples, c.Traps)
	for _, test := range c.tests[c.searched:] {
		if slices.ContainsFunc(samples, func(s Sample) bool { return s.Input == test.Input }) {
			written = append(written, test)
		} else {
			generated = append(generated, test)
		}
	}
	c.searchTests(generated)
	c.search(c.specimensOf(inputs), bound)
	c.searchTests(written)
	c.searched = len(c.tests)
}

func (c *coverage) searchTests(tests []Test) {
	c.search(func(yield func(specimen) bool) {
		for _, test := range tests {
			if !yield(specimen{truth: mistake.Solve(c.ctx, c.Puzzle, test.Input)}) {
				return
			}
		}
	}, amongTests)
}

func (c *coverage) search(specimens iter.Seq[specimen], bound search) {
	if len(c.open) == 0 {
		return
	}
	for _, s := range c.open {
		s.work = 0
	}
	spent := -c.inputs.Work()
	var batch []specimen
	var ofBatch int64
	count := 0
	for s := range specimens {
		batch = append(batch, s)
		ofBatch += s.truth.Work()
		count++
		if len(batch) < batchSize && ofBatch < batchWork {
			continue
		}
		spent += ofBatch + c.takeWitnesses(batch, bound.work)
		batch, ofBatch = nil, 0
		if len(c.open) == 0 || count >= bound.inputs || spent+c.inputs.Work() > bound.work {
			break
		}
	}
	c.takeWitnesses(batch, bound.work)
}

// takeWitnesses adds the smallest input of a batch that shows each open mistake, and returns the work.
func (c *coverage) takeWitnesses(batch []specimen, allowed int64) int64 {
	isNew := len(batch) > 0 && batch[0].input != nil
	if isNew {
		slices.SortStableFunc(batch, func(a, b specimen) int { return a.input.Size.Compare(b.input.Size) })
	}
	witnesses, work := c.closeWith(batch, allowed)
	for _, witness := range witnesses {
		if isNew {
			c.takeOne(Mistake, witness.input)
		}
	}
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
	return witnesses, work
}

// firstShowing returns the index of the first specimen on which a mistake shows, or -1.
func (c *coverage) firstShowing(s *suspect, specimens []specimen, share int64) int {
	for i := 0; i < len(specimens) && s.work < share; i++ {
		if specimens[i].truth.Work() > share { // the mistake's answer is about as dear as the right one
			continue
		}
		shows, work := s.Shows(c.ctx, specimens[i].truth)
		s.work += work
		if shows {
			return i
		}
	}
	return -1
}
