package generate

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
)

// This file searches for hard inputs. It climbs among recipes, not among values, on
// cases of a modest size; the best recipes are then made at the full size.

// A hardness is the measures of one case. Each has its own best recipe.
type hardness [3]int64

const (
	greatestAnswer = iota // which a small infinity or a narrow integer cannot hold
	longestRoute          // for depth limits and recursion; with no rules, the sum of the answers
	mostWork              // with no rules, the length of the output
)

const (
	climbSize  = 200
	climbSteps = 40        // for each measure
	climbWork  = 4_000_000 // for the first tries, and again for each measure
	// workForAnAnswer is what one answer of a program counts as, which allows a climb about 80.
	workForAnAnswer = climbWork / 20
)

// An Answerer returns the right output for an input, and whether there is one.
type Answerer func(input string) (output string, ok bool)

// Hardest yields the inputs of the largest size that a climb found to have the greatest answer, the
// longest route and the most work. It asks for answers only if the puzzle has no rules.
func (g *Generator) Hardest(answer Answerer) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		c := &climb{Generator: g, answer: answer, rng: rand.New(rand.NewPCG(g.seed, climbStream))}
		// These get a ration of their own, which what the others have used reduces only in part.
		recipes := c.run()
		g.charged = min(g.charged, maxLargeEffort)
		used := &ration{Generator: g}
		for _, r := range recipes {
			cases, isAfforded := used.make(r)
			if !isAfforded || !g.offer(cases, yield) {
				return
			}
		}
	}
}

// A climb holds the recipe that measures most so far, for each measure.
type climb struct {
	*Generator
	answer Answerer
	rng    *rand.Rand

	best     [len(hardness{})]recipe
	most     hardness
	hasBest  bool
	measured int64 // the work of measuring
	allowed  int64 // the work at which the current stage ends
}

// run returns the recipes that measure most, each once.
func (c *climb) run() (recipes []recipe) {
	c.beginStage()
	for n := 0; n < 4*plainFills && c.hasWork(); n++ { // from the extremes, single changes reach most of the rest
		r := c.largest((n/4+1)%plainFills, n%4 > 1, n%2 == 1)
		r.pattern = n / 2 % 6
		if c.puzzle.HasRules() {
			c.try(r)
			c.try(r.endingWith(allLeast))
		}
		if !c.puzzle.HasRules() || n%4 == 3 {
			c.try(c.withLargestSizes(c.variedRecipe(c.rng)))
		}
	}
	if !c.hasBest {
		return nil
	}
	for measure := range c.best {
		c.beginStage()
		if c.puzzle.HasRules() {
			c.sweep(measure)
		}
		for step := 0; step < climbSteps && c.hasWork(); step++ {
			c.try(c.mutated(c.best[measure]))
		}
	}
	for _, r := range c.best {
		if !slices.ContainsFunc(recipes, r.equal) {
			recipes = append(recipes, r)
		}
	}
	return recipes
}

func (c *climb) beginStage()   { c.allowed = c.work + c.measured + climbWork }
func (c *climb) hasWork() bool { return c.work+c.measured < c.allowed && c.ctx.Err() == nil }

// withLargestSizes keeps a recipe from having a size that means something else at the full size.
func (c *climb) withLargestSizes(r recipe) recipe {
	for slot := range r.settings {
		if c.lengths[slot] {
			r.settings[slot] = setting{inward: -1}
		}
	}
	return r
}

// sweep changes one slot at a time of a measure's best recipe: each integer to its least and its
// greatest, and then each array to each fill.
func (c *climb) sweep(measure int) {
	try := func(slot int, change func(*setting)) {
		r := c.best[measure].copy()
		change(&r.settings[slot])
		if c.hasWork() {
			c.try(r)
		}
	}
	for slot, step := range c.puzzle.Steps {
		if step.Kind == syntax.ReadValue && !c.sizes[slot] {
			try(slot, func(s *setting) { *s = setting{inward: 0} })
			try(slot, func(s *setting) { *s = setting{inward: -1} })
		}
	}
	for slot, step := range c.puzzle.Steps {
		for fill := 0; step.Indexes != nil && fill < c.fillCount(slot); fill++ {
			try(slot, func(s *setting) { s.fill = fill })
		}
	}
}

// try measures a recipe at the modest size. A tie goes to the newer, so that a climb crosses level ground.
func (c *climb) try(r recipe) {
	modest := r
	modest.longest = climbSize
	made := c.makeCase(modest)
	if made == nil {
		return
	}
	measure := c.solve
	if !c.puzzle.HasRules() {
		measure = c.ask
	}
	h, ok := measure(made)
	for i := 0; ok && i < len(h); i++ {
		if h[i] >= c.most[i] || !c.hasBest {
			c.best[i] = r
			c.most[i] = h[i]
		}
	}
	c.hasBest = c.hasBest || ok
}

func (c *climb) solve(made *oneCase) (h hardness, ok bool) {
	solver := solve.New(c.ctx, c.puzzle, solve.Options{Budget: limit.Budget{Work: climbWork / c.rate.PerTick}, Route: true})
	s, err := solver.Solve(made.scope)
	c.measured += c.rate.Of(solver.Meter().Work(), 1)
	if err != nil {
		return h, false
	}
	h[greatestAnswer], h[longestRoute] = magnitudes(string(s.Output))
	if c.puzzle.To != nil && c.puzzle.To.Which != syntax.All {
		h[longestRoute] = s.Result.Route.Length()
	}
	if s.Result.Found() && c.puzzle.Objective == syntax.LeastSum { // which the output may not show
		h[greatestAnswer] = max(h[greatestAnswer], int64(s.Result.Cost))
	}
	h[mostWork] = solver.Meter().Work()
	return h, true
}

func (c *climb) ask(made *oneCase) (h hardness, ok bool) {
	c.measured += workForAnAnswer
	in := c.assemble(slices.Repeat([]*oneCase{made}, int(min(max(c.counts.Lo, 1), maxTinyValues))))
	if in == nil {
		return h, false
	}
	output, ok := c.answer(in.Text)
	h[greatestAnswer], h[longestRoute] = magnitudes(output)
	h[mostWork] = int64(len(output))
	return h, ok
}

// magnitudes returns the greatest size of a number in an output, and about the sum of those sizes.
func magnitudes(output string) (greatest, sum int64) {
	for token := range strings.FieldsSeq(output) {
		size, err := strconv.ParseInt(strings.TrimPrefix(token, "-"), 10, 64)
		if err != nil || token == "-1" { // which mostly means that there is no answer
			continue
		}
		greatest = max(greatest, size)
		sum = max(sum, sum+size)
	}
	return greatest, sum
}

// endingWith returns the recipe with arrays that end with another fill's value.
func (r recipe) endingWith(fill int) recipe {
	r = r.copy()
	for slot := range r.settings {
		r.settings[slot].last = fill
	}
	return r
}

// mutated returns a recipe with one or two changes.
func (c *climb) mutated(r recipe) recipe {
	r = r.copy()
	rng := c.rng
	for changes := 1 + rng.IntN(2); changes > 0 && len(r.settings) > 0; changes-- {
		slot := rng.IntN(len(r.settings))
		step := c.puzzle.Steps[slot]
		changed := &r.settings[slot]
		isArray := step.Indexes != nil
		switch {
		case !step.IsRead() || isArray && rng.IntN(4) == 0:
			r.pattern = rng.IntN(max(c.patternCount(), len(patterns)) + 1)
			r.placement = placement(rng.IntN(int(placements)))
		case isArray && rng.IntN(3) == 0:
			changed.last = rng.IntN(4)
			r.marks = rng.IntN(len(markCounts))
			r.isMottled = rng.IntN(2) == 0
		case isArray:
			changed.fill = rng.IntN(c.fillCount(slot))
		case c.sizes[slot] || rng.IntN(2) == 0:
			*changed = setting{inward: pick[int64](rng, 0, 1, -1, -2)}
		default:
			*changed = setting{inward: changed.inward ^ 1<<rng.IntN(1+rng.IntN(62))}
		}
	}
	return r
}
