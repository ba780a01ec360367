package report

import (
	"context"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/present/lesson"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// solutions returns the cases of the failing input with their routes, or nothing if that is much work.
func (r *Report) solutions() []answer.Solution {
	const longestInput = 200_000
	if r.Failure == nil || len(r.Failure.Input) > longestInput {
		return nil
	}
	options := solve.Options{Route: true, Budget: limit.Budget{Work: 50_000_000}}
	cases, err := solve.New(context.Background(), r.Puzzle, options).Text(r.Failure.Input)
	if err != nil {
		return nil
	}
	return cases
}

// routes sketches the right answer to the first cases of the failing input.
func (r *Report) routes() (blocks []Block) {
	const mostCases = 3
	l := r.Lang
	cases := r.solutions()
	for i, s := range cases[:min(len(cases), mostCases)] {
		title := l.Say("A right route", "올바른 경로 하나")
		if !s.HasRoute() && !s.Failed() {
			title = l.Say("The right search", "올바른 탐색 결과")
		}
		if len(cases) > 1 {
			title += l.Say(", case %d", " (%d번째 케이스)", i+1)
		}
		if lines := lesson.Sketch(s, l, shownLines); lines != nil {
			blocks = append(blocks, Block{Output, title, strings.Join(lines, "\n")})
		}
	}
	return blocks
}

// WrongCase returns the index of the first case whose output is not the expected one, word for word.
func (r *Report) WrongCase() int {
	printed := strings.Fields(r.Failure.Outcome.Stdout)
	for i, c := range r.solutions() {
		expected := strings.Fields(string(c.Output))
		if len(printed) < len(expected) || !slices.Equal(printed[:len(expected)], expected) {
			return i
		}
		printed = printed[len(expected):]
	}
	return 0
}
