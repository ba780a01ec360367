package suite

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/inputs/generate"
)

// This file picks inputs for the variety of their answers. Most inputs of a puzzle have one of a
// few dull ones, such as "no route", which a wrong program gets right too.

// takeNovel adds small inputs with an outcome, or a sequence of moves, that is new. If the promises
// left few of the very smallest inputs, the smallest of the pool stand in for them.
func (m *maker) takeNovel(pool []*candidate) {
	type kind struct {
		outcome, method string
		values          int
	}
	outcomes := map[string]bool{}
	kinds := map[kind]bool{}
	for _, c := range pool {
		k := kind{c.answer.Outcome, cmp.Or(c.answer.Method, c.answer.Output), len(strings.Fields(c.Text))}
		isNovel := !kinds[k] && c.Tiny() && m.counts[Tiny] < smallest+novel
		if !outcomes[k.outcome] || isNovel || m.counts[Tiny] < smallest {
			m.add(Tiny, c)
		}
		outcomes[k.outcome] = true
		kinds[k] = true
	}
}

// takeVaried adds the inputs whose outputs the suite has least often. A puzzle with no rules gets
// more of them, and from a wider pool, since no mistakes can be derived for it.
func (m *maker) takeVaried(pool []*candidate) {
	const withRules, withoutRules, widerPool = 4, 30, 30
	count := withRules
	if !m.Puzzle.HasRules() {
		count = withoutRules
		pool = slices.Concat(pool, m.gatherNew(m.inputs.Small, pool, widerPool))
		pool = slices.Concat(pool, m.gatherNew(m.inputs.Random, pool, widerPool))
	}
	pool = slices.DeleteFunc(slices.Clone(pool), m.has)
	slices.Reverse(pool) // of two with an equally rare output, the larger tests more
	times := outputCounts(m.tests)
	for ; count > 0 && len(pool) > 0; count-- {
		rarest := slices.MinFunc(pool, func(a, b *candidate) int {
			return cmp.Compare(times[a.answer.Output], times[b.answer.Output])
		})
		m.add(Random, rarest)
		times[rarest.answer.Output]++
		pool = slices.DeleteFunc(pool, func(c *candidate) bool { return c == rarest })
	}
}

// gatherNew answers the first so many inputs of a sequence that a pool lacks.
func (m *maker) gatherNew(inputs iter.Seq[*generate.Input], pool []*candidate, count int) (more []*candidate) {
	for in := range inputs {
		if slices.ContainsFunc(pool, func(c *candidate) bool { return c.Text == in.Text }) || m.hasInput(in.Text) {
			continue
		}
		if c := m.answer(in); c != nil {
			more = append(more, c)
		}
		if count--; count == 0 {
			break
		}
	}
	return more
}

// takeVariedLarge adds large inputs with new outputs, unless there are many already. An output
// that is only a word, such as "NO", counts as new until it has been seen a few times.
func (m *maker) takeVariedLarge() {
	const enough, often, work = 12, 3, 20_000_000
	times := outputCounts(slices.DeleteFunc(slices.Clone(m.tests), func(t Test) bool { return t.Group != Large }))
	if len(times) == 0 || len(times) >= enough {
		return
	}
	for c := range m.answered(m.inputs.Varied(work)) {
		output := c.answer.Output
		if times[output] == 0 || times[output] < often && len(times) <= 2 {
			m.add(Large, c)
			times[output]++
		}
		if len(times) >= enough {
			return
		}
	}
}

func outputCounts(tests []Test) map[string]int {
	times := map[string]int{}
	for _, test := range tests {
		times[test.Output]++
	}
	return times
}
