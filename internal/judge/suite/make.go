package suite

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/oracle"
)

// How many tests of each group a suite has at most.
const (
	smallest = 12 // the very smallest inputs
	novel    = 12 // later small ones, each with a new kind of route
	atBounds = 8
	atRandom = 12
)

// A maker makes one suite, on one goroutine.
type maker struct {
	Spec
	ctx      context.Context
	publish  func(...Test)
	foreseer oracle.Foreseer // nil unless the oracle is one

	tests  []Test
	counts map[Group]int

	// These belong to the part that is being made.
	inputs   *generate.Generator
	summary  Summary
	skip     error // why the first input without an answer had none
	failures int   // in the sequence that is being answered
}

func newMaker(ctx context.Context, spec Spec, publish func(...Test)) *maker {
	foreseer, _ := spec.Oracle.(oracle.Foreseer)
	return &maker{Spec: spec, foreseer: foreseer, ctx: ctx, publish: publish, counts: map[Group]int{}}
}

func (m *maker) makeAll(store Store) (Summary, error) {
	if err := m.loadOrMake(store, "small", m.makeSmall); err != nil {
		return Summary{}, err
	}
	err := m.loadOrMake(store, "large", m.makeLarge)
	return m.summary, err
}

// loadOrMake adds a part to the suite. Its summary includes those of the parts before it.
func (m *maker) loadOrMake(store Store, name string, makePart func() error) error {
	p := part{Key: m.key(name)}
	if store.Load(p.Key, p.read) {
		m.tests = append(m.tests, p.Tests...)
		m.summary = p.Summary
		m.publish(p.Tests...)
		return nil
	}
	before := len(m.tests)
	m.inputs = generate.New(m.ctx, m.Puzzle, m.Seed)
	err := makePart()
	if err := cmp.Or(context.Cause(m.ctx), err); err != nil {
		return err
	}
	if promise := m.inputs.Starved(); promise != nil {
		m.summary.Starved = &Promise{promise.Line, strings.TrimSpace(promise.Source)}
	}
	p.Tests = m.tests[before:]
	p.Summary = m.summary
	store.Save(p.Key, p.write)
	return nil
}

func (m *maker) makeSmall() error {
	for _, example := range m.Examples {
		if err := m.takeExample(example); err != nil {
			return err
		}
	}
	m.take(Tiny, m.inputs.Smallest, smallest)
	for _, trap := range m.Traps {
		if c, err := m.checked(trap); err == nil { // an editorial may also show an input that is not legal
			m.add(Mistake, c)
		}
	}
	small, stop := iter.Pull(m.inputs.Mixed(math.MaxInt))
	defer stop()
	pool := m.gather(remaining(small))
	m.takeNovel(pool)
	coverage := m.newCoverage()
	coverage.searchAmong(inputsOf(pool, remaining(small)), amongSmall)
	m.take(Bounds, m.inputs.Bounds, atBounds)
	m.take(Random, m.inputs.Random, atRandom)
	m.take(Medium, m.inputs.Medium, math.MaxInt)
	m.takeVaried(pool)
	coverage.searchAmong(m.inputs.Random, amongWide) // for the mistakes that need large values
	coverage.searchAmong(m.inputs.Bounds, amongWide)
	if mistake.MayEndTooSoon(m.Puzzle) {
		coverage.takeFurthest()
	}
	m.summary.Caught = coverage.caught()
	if len(m.tests) == 0 {
		return cmp.Or(m.skip, m.inputs.Obstacle())
	}
	return nil
}

// remaining yields what a pulled sequence has not given yet.
func remaining(next func() (*generate.Input, bool)) iter.Seq[*generate.Input] {
	return func(yield func(*generate.Input) bool) {
		for in, ok := next(); ok && yield(in); in, ok = next() {
		}
	}
}

// inputsOf yields the inputs of a pool, and then some more.
func inputsOf(pool []*candidate, more iter.Seq[*generate.Input]) iter.Seq[*generate.Input] {
	return func(yield func(*generate.Input) bool) {
		for _, c := range pool {
			if !yield(c.Input) {
				return
			}
		}
		more(yield)
	}
}

// takeExample checks an example, since it is the one test that a person wrote.
func (m *maker) takeExample(example Sample) error {
	c, err := m.checked(example)
	if limit.Reached(err) {
		return err
	}
	if err != nil {
		return example.Misfit(err)
	}
	m.add(Example, c)
	return nil
}

func (m *maker) checked(example Sample) (*candidate, error) {
	in, err := m.inputs.Parse(example.Input)
	if err != nil {
		return nil, err
	}
	answer, err := m.Oracle.Answer(m.ctx, in.Text)
	if err != nil {
		return nil, err
	}
	if example.Output == "" {
		return &candidate{in, answer}, nil
	}
	wrong, err := m.Oracle.Check(m.ctx, in.Text, answer.Output, example.Output)
	if wrong != nil {
		return nil, &fault.Error{Kind: fault.Puzzle, Msg: *wrong}
	}
	return &candidate{in, answer}, err
}

// A candidate is an input that may become a test.
type candidate struct {
	*generate.Input
	answer oracle.Answer
}

// answer returns an input with its answer. If it has none, that is counted, and the result is nil.
func (m *maker) answer(in *generate.Input) *candidate {
	answer, err := m.Oracle.Answer(m.ctx, in.Text)
	if err != nil {
		m.leaveOut(in, err)
		return nil
	}
	m.inputs.Charge(answer.Work)
	return &candidate{in, answer}
}

// leaveOut counts an input that has no answer.
func (m *maker) leaveOut(in *generate.Input, why error) {
	m.skip = cmp.Or(m.skip, why)
	m.summary.Skipped.Add(in.Text, why)
	m.failures++
	if limit.Reached(why) { // which took seconds
		m.failures += patience / 3
		m.inputs.Charge(unanswerable)
	}
}

// outputOf is a generate.Answerer.
func (m *maker) outputOf(input string) (string, bool) {
	answer, err := m.Oracle.Answer(m.ctx, input)
	return answer.Output, err == nil
}

// unanswerable is the work that an input counts as if the oracle gave up on it.
const unanswerable = 300_000_000

// patience is how many inputs of a sequence may lack an answer before the rest are given up.
const patience = 300

// answered yields the inputs that have an answer, with it.
func (m *maker) answered(inputs iter.Seq[*generate.Input]) iter.Seq[*candidate] {
	return func(yield func(*candidate) bool) {
		m.failures = 0
		for in := range inputs {
			c := m.answer(in)
			if c != nil && !yield(c) {
				return
			}
			if m.failures >= patience || m.ctx.Err() != nil {
				return
			}
		}
	}
}

// gather returns the first inputs of a sequence, fewer if they are slow, in order of size.
func (m *maker) gather(inputs iter.Seq[*generate.Input]) (pool []*candidate) {
	const poolWork = 4_000_000
	poolSize := 200
	if !m.Puzzle.HasRules() { // each answer is then a run of a program
		poolSize = 60
	}
	var work int64
	for c := range m.answered(inputs) {
		pool = append(pool, c)
		work += c.answer.Work
		if len(pool) == poolSize || work > poolWork {
			break
		}
	}
	slices.SortStableFunc(pool, func(a, b *candidate) int { return a.Size.Compare(b.Size) })
	return pool
}

// Add counts an input that has no right answer.
func (s *Skipped) Add(input string, why error) {
	const kept = 200
	if s.Count == 0 {
		s.Input = strings.ToValidUTF8(input[:min(len(input), kept)], "")
		s.Why = fault.Brief(why)
	}
	s.Count++
}

// take adds the first inputs of a sequence. A group of small tests ends early if its answers are dear.
func (m *maker) take(group Group, inputs iter.Seq[*generate.Input], most int) {
	const fewest, groupWork = 3, 12_000_000
	var work int64
	for c := range m.answered(inputs) {
		m.add(group, c)
		work += c.answer.Work
		isDear := group != Large && work > groupWork && m.counts[group] >= fewest
		if m.counts[group] >= most || isDear {
			return
		}
	}
}

func (m *maker) takeOne(group Group, in *generate.Input) {
	if m.hasInput(in.Text) {
		return
	}
	if c := m.answer(in); c != nil {
		m.add(group, c)
	}
}

// add makes a test of a candidate, unless the suite has its input already.
func (m *maker) add(group Group, c *candidate) {
	if m.has(c) {
		return
	}
	m.counts[group]++
	test := Test{Input: c.Text, Output: c.answer.Output, Group: group, Number: m.counts[group], Cost: c.answer.Cost}
	m.tests = append(m.tests, test)
	m.publish(test)
}

func (m *maker) has(c *candidate) bool { return m.hasInput(c.Text) }

func (m *maker) hasInput(text string) bool {
	return slices.ContainsFunc(m.tests, func(t Test) bool { return t.Input == text })
}
