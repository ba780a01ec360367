package solve

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Each reads an input and passes on the solution of each case in turn.
func (s *Solver) Each(src io.Reader, options input.Options, use func(answer.Solution)) (err error) {
	defer limit.Recover(&err)
	if err := engine.CheckName(s.options.Engine); err != nil {
		return err
	}
	reader := s.newReader(src, options)
	loader := s.Loader()
	st := &streamer{Reader: reader, solver: s}
	values := bind.Source(reader)
	if s.mayStream() {
		values = st
		loader.OnCase = func(scope *lower.Scope) { st.scope = scope }
	}
	cases, err := s.read(loader, reader, values)
	if err != nil {
		return err
	}
	if err := s.checkHasRules(cases); err != nil {
		return err
	}
	if st.stream == nil {
		return s.Cases(cases, use)
	}
	solution, err := st.solution()
	if err != nil {
		return err
	}
	use(solution)
	return nil
}

// All returns the solutions of all the cases in an input.
func (s *Solver) All(src io.Reader) (cases []answer.Solution, err error) {
	err = s.Each(src, input.Options{}, func(one answer.Solution) { cases = append(cases, one) })
	return cases, err
}

// Text is All for a string.
func (s *Solver) Text(in string) ([]answer.Solution, error) { return s.All(strings.NewReader(in)) }

// Values solves one case that is given as Go values, by the names in the puzzle's read lines.
func (s *Solver) Values(values map[string]any) (_ answer.Solution, err error) {
	defer limit.Recover(&err)
	if err := engine.CheckName(s.options.Engine); err != nil {
		return answer.Solution{}, err
	}
	scope, err := s.Loader().Named(values)
	if err != nil {
		return answer.Solution{}, err
	}
	if err := s.checkHasRules([]*lower.Scope{scope}); err != nil {
		return answer.Solution{}, err
	}
	return s.Solve(scope)
}

// checkHasRules refuses a puzzle that gives no answers of its own. A fault of the input is reported first.
func (s *Solver) checkHasRules(cases []*lower.Scope) error {
	if s.puzzle.HasRules() {
		return nil
	}
	if err := s.finishAll(cases); err != nil {
		return err
	}
	return s.puzzle.CheckRules()
}

// Read reads every case, so that bad input is refused before any search.
func (s *Solver) Read(src io.Reader, options input.Options) (_ []*lower.Scope, err error) {
	defer limit.Recover(&err)
	reader := s.newReader(src, options)
	return s.read(s.Loader(), reader, reader)
}

// Validate reads an input and runs its `let` and `require` lines, but not its main search. So it
// suits a puzzle whose answers come from a program. Only a strict Solver checks the promises.
func (s *Solver) Validate(src io.Reader, options input.Options) (_ []*lower.Scope, err error) {
	defer limit.Recover(&err)
	cases, err := s.Read(src, options)
	if err != nil {
		return nil, err
	}
	return cases, s.finishAll(cases)
}

// finishAll runs the steps that loading left, and drops their values.
func (s *Solver) finishAll(cases []*lower.Scope) error {
	for _, scope := range cases {
		before := s.meter.Held()
		var err error
		stopped := limit.Try(func() { _, err = s.Loader().Finish(scope) })
		s.meter.Release(s.meter.Held() - before)
		if err := cmp.Or(stopped, err); err != nil {
			return inCase(err, scope, len(cases))
		}
	}
	return nil
}

// read takes the input as a function's arguments if it looks like those, and else line by line.
func (s *Solver) read(loader *bind.Loader, reader *input.Reader, values bind.Source) (cases []*lower.Scope, err error) {
	call, err := loader.Call(reader)
	switch {
	case call != nil:
		cases = []*lower.Scope{call}
	case err == nil:
		cases, err = loader.All(values)
	}
	if err != nil {
		return nil, err
	}
	if s.options.OnNote != nil {
		for _, note := range loader.Notes {
			s.options.OnNote(note)
		}
	}
	return cases, reader.End()
}

// newReader tells a reader what it needs to know of the puzzle to tell data from headings.
func (s *Solver) newReader(src io.Reader, options input.Options) *input.Reader {
	steps := s.puzzle.Steps
	options.Names = s.puzzle.ReadNames()
	for _, step := range steps {
		if !step.IsRead() {
			continue
		}
		options.Characters += step.Type.Charset
		if options.Characters == "" && step.Kind == syntax.ReadValue {
			options.IntegersFirst += step.Type.Width()
		}
	}
	options.HasText = options.Characters != ""
	first := slices.IndexFunc(steps, func(step syntax.Step) bool { return step.IsRead() })
	if first >= 0 && s.puzzle.Cases == nil {
		options.FirstCharset = steps[first].Type.Charset
	}
	return input.NewReader(src, s.meter, options)
}
