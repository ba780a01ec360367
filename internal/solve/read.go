package solve

import (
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
	return s.Solve(scope)
}

// Read reads every case, so that bad input is refused before any search.
func (s *Solver) Read(src io.Reader, options input.Options) (_ []*lower.Scope, err error) {
	defer limit.Recover(&err)
	reader := s.newReader(src, options)
	return s.read(s.Loader(), reader, reader)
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
	options.HasText = slices.ContainsFunc(steps, func(step syntax.Step) bool {
		return step.IsRead() && step.Type.Charset != ""
	})
	first := slices.IndexFunc(steps, func(step syntax.Step) bool { return step.IsRead() })
	if first >= 0 && s.puzzle.Cases == nil {
		options.FirstCharset = steps[first].Type.Charset
	}
	return input.NewReader(src, s.meter, options)
}
