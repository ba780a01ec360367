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
	ctx     context.Context
	publish func(...Test)

	tests  []Test
	counts map[Group]int

	// These belong to the part that is being made.
	inputs  *generate.Generator
	summary Summary
	skip    error // why the first input without an answer had none
}

func newMaker(ctx context.Context, spec Spec, publish func(...Test)) *maker {
	return &maker{Spec: spec, ctx: ctx, publish: publish, counts: map[Group]int{}}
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
	if err := cmp.Or(m.ctx.Err(), err); err != nil {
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
	m.take(Tiny, m.inputs.Tiny, smallest)
	for _, trap := range m.Traps {
		if c, err := m.checked(trap); err == nil { // an editorial may also show an input that is not legal
			m.add(Mistake, c)
		}
	}
	pool := m.gather(m.inputs.Mixed(poolSize), poolSize)
	m.takeNovel(pool)
	coverage := m.newCoverage()
	coverage.takeFrom(pool)
	m.take(Bounds, m.inputs.Bounds, atBounds)
	m.take(Random, m.inputs.Random, atRandom)
	m.take(Medium, m.inputs.Medium, math.MaxInt)
	coverage.takeRare()
	m.summary.Caught = coverage.caught()
	if len(m.tests) == 0 {
		return cmp.Or(m.skip, m.inputs.Obstacle())
	}
	return nil
}

func (m *maker) makeLarge() error {
	m.take(Large, m.inputs.Large, math.MaxInt)
	return nil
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
		return m.newCandidate(in, answer), nil
	}
	wrong, err := m.Oracle.Check(m.ctx, in.Text, answer.Output, example.Output)
	if wrong != nil {
		return nil, &fault.Error{Kind: fault.Puzzle, Msg: *wrong}
	}
	return m.newCandidate(in, answer), err
}

// answered yields the inputs that have an answer, with it. It gives up if too many have none.
func (m *maker) answered(inputs iter.Seq[*generate.Input]) iter.Seq[*candidate] {
	const patience = 1000
	return func(yield func(*candidate) bool) {
		failures := 0
		for in := range inputs {
			answer, err := m.Oracle.Answer(m.ctx, in.Text)
			if err == nil && !yield(m.newCandidate(in, answer)) {
				return
			}
			if err == nil {
				continue
			}
			m.skip = cmp.Or(m.skip, err)
			m.summary.Skipped.Add(in.Text, err)
			failures++
			if limit.Reached(err) { // which took seconds
				failures += patience / 5
			}
			if failures >= patience || m.ctx.Err() != nil {
				return
			}
		}
	}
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

func (m *maker) take(group Group, inputs iter.Seq[*generate.Input], most int) {
	for c := range m.answered(inputs) {
		m.add(group, c)
		if m.counts[group] >= most {
			return
		}
	}
}

// add makes a test of a candidate, unless the suite has its input already.
func (m *maker) add(group Group, c *candidate) {
	if slices.ContainsFunc(m.tests, func(t Test) bool { return t.Input == c.Text }) {
		return
	}
	m.counts[group]++
	test := Test{Input: c.Text, Output: c.answer.Output, Group: group, Number: m.counts[group], Cost: c.answer.Cost}
	m.tests = append(m.tests, test)
	m.publish(test)
}

// takeNovel adds small inputs with an outcome, or a sequence of moves, that is new.
func (m *maker) takeNovel(pool []*candidate) {
	type kind struct {
		outcome, method string
		values          int
	}
	outcomes := map[string]bool{}
	kinds := map[kind]bool{}
	for _, c := range pool {
		k := kind{c.answer.Outcome, c.answer.Method, len(strings.Fields(c.Text))}
		hasRoom := m.counts[Tiny] < smallest+novel
		if !outcomes[k.outcome] || !kinds[k] && c.Tiny() && hasRoom {
			m.add(Tiny, c)
		}
		outcomes[k.outcome] = true
		kinds[k] = true
	}
}
