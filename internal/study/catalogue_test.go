package study

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

func eachBuiltIn(t *testing.T, test func(*testing.T, *Folder)) {
	for _, name := range catalog.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f, err := BuiltIn(name)
			if err != nil {
				t.Fatal(err)
			}
			test(t, f)
		})
	}
}

func pageOf(t *testing.T, f *Folder, l i18n.Lang) *Page {
	text, _ := f.text(pageFile(l))
	page, err := parsePage(pageFile(l), text)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func inputsOf(passage Passage) (inputs []string) {
	for _, sample := range passage.Samples() {
		inputs = append(inputs, sample.Input+"gives\n"+sample.Output)
	}
	return inputs
}

var (
	unresolved = regexp.MustCompile(`을\(를\)|은\(는\)|이\(가\)|과\(와\)|\(으\)로`)
	hangul     = regexp.MustCompile(`\p{Hangul}`)
)

func TestEveryPuzzleHasEveryPart(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, f *Folder) {
		en, ko := pageOf(t, f, i18n.English), pageOf(t, f, i18n.Korean)
		for l, p := range map[i18n.Lang]*Page{i18n.English: en, i18n.Korean: ko} {
			examples := len(p.Examples.Samples())
			isExplained := len(p.Examples) >= 2*examples
			if len(p.Story) == 0 || len(p.Input) == 0 || len(p.Output) == 0 || examples < 2 || examples > 3 || !isExplained ||
				len(p.Hints) < 3 || len(p.Editorial) < 4 || len(p.Editorial.Samples()) == 0 {
				t.Errorf("%s lacks a part", pageFile(l))
			}
			if p.Title != f.About.Title.In(l) {
				t.Errorf("the title %q is not that of the rules", p.Title)
			}
			text, _ := f.text(pageFile(l))
			if unresolved.MatchString(text) || hangul.MatchString(text) != (l == i18n.Korean) {
				t.Errorf("%s has an unresolved particle, or the wrong language", pageFile(l))
			}
		}
		if !slices.Equal(inputsOf(en.Examples), inputsOf(ko.Examples)) {
			t.Error("the languages have different examples")
		}
		// The rules carry the first example, so that a lone copy of them has one.
		if len(f.About.Examples) != 1 || f.About.Examples[0].Input != en.Examples.Samples()[0].Input {
			t.Error("the rules' example is not the page's first")
		}
		if solutions, err := f.Solutions(); err != nil || len(solutions) != len(SolutionLanguages) {
			t.Errorf("%d model solutions, %v", len(solutions), err)
		}
	})
}

func solved(ctx context.Context, p *syntax.Puzzle, input string) ([]answer.Solution, error) {
	return solve.New(ctx, p, solve.Options{Budget: limit.Budget{Work: 20_000_000}}).Text(input)
}

func isRight(ctx context.Context, cases []answer.Solution, output string) bool {
	wrong, err := check.Output(limit.NewMeter(ctx, limit.Budget{}), cases, output)
	return wrong == nil && err == nil
}

func mustFit(t *testing.T, f *Folder, sample Sample) {
	in, err := generate.New(t.Context(), f.Puzzle, 1).Parse(sample.Input)
	if err != nil {
		t.Fatal(sample.Misfit(err))
	}
	if in.Text != sample.Input {
		t.Errorf("the judge lays out %q as %q", sample.Input, in.Text)
	}
	if sample.Output == "" || !f.HasRules() { // the judge checks a reference program's examples
		return
	}
	if cases, err := solved(t.Context(), f.Puzzle, sample.Input); err != nil || !isRight(t.Context(), cases, sample.Output) {
		t.Errorf("%q does not give %q: %v", sample.Input, sample.Output, err)
	}
}

func TestEveryInputInTheProseIsLegal(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, f *Folder) {
		mustFit(t, f, *f.sampleOf(f.About.Examples[0]))
		for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
			p := pageOf(t, f, l)
			for _, sample := range slices.Concat(append(p.Hints, p.Story, p.Examples, p.Editorial)...).Samples() {
				mustFit(t, f, sample)
			}
		}
	})
}

func TestEveryTrackIsBuiltOnALesson(t *testing.T) {
	for _, track := range catalog.Tracks() {
		for _, l := range []i18n.Lang{i18n.English, i18n.Korean} {
			page, err := TrackPage(track, l)
			if err != nil || len(page.Story.Samples()) != 1 {
				t.Fatalf("%s in %s: %v", track, l, err)
			}
			lesson := page.Story.Samples()[0]
			f, err := BuiltIn(lesson.Lesson)
			if err != nil || f.Entry.Track != track {
				t.Fatalf("%s: %s is no puzzle of it", track, lesson.Lesson)
			}
			mustFit(t, f, lesson)
		}
	}
}

// withoutEachRule yields copies of a puzzle that each lack one move, or one condition of a move.
func withoutEachRule(f *Folder, yield func(string, *syntax.Puzzle)) {
	for s, search := range f.Searches() {
		edited := func(edit func(*syntax.Search)) *syntax.Puzzle {
			p, _ := syntax.Parse(f.File, []byte(f.Source))
			edit(p.Searches()[s])
			return p
		}
		for m, move := range search.Moves {
			yield("the move "+move.Label, edited(func(s *syntax.Search) { s.Moves[m].If = syntax.Literal(0) }))
			if move.Before != nil {
				yield("the deadline of "+move.Label, edited(func(s *syntax.Search) { s.Moves[m].Before = nil }))
			}
			conditions := move.If.Conjuncts()
			for c, condition := range conditions {
				isKey := len(move.Loops) > 0 && condition.Is(expr.Eq) && condition.Uses(syntax.Here)
				if isKey || f.TextOf(condition) == "" {
					continue // it says where an edge starts
				}
				others := syntax.Literal(1)
				for _, other := range slices.Delete(slices.Clone(conditions), c, c+1) {
					others = syntax.Apply(expr.And, others, other)
				}
				yield(fmt.Sprintf("%q of %s", f.TextOf(condition), move.Label),
					edited(func(s *syntax.Search) { s.Moves[m].If = others }))
			}
		}
	}
}

// Dropping a rule must change an example, unless it changes no small input at all.
func TestTheExamplesShowEveryRule(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, f *Folder) {
		withoutEachRule(f, func(rule string, without *syntax.Puzzle) {
			changes := func(input string) bool {
				right, err := solved(t.Context(), f.Puzzle, input)
				if err != nil {
					return false
				}
				other, err := solved(t.Context(), without, input)
				return err != nil || !isRight(t.Context(), right, answer.Output(other))
			}
			examples := pageOf(t, f, i18n.English).Examples.Samples()
			if slices.ContainsFunc(examples, func(s Sample) bool { return changes(s.Input) }) {
				return
			}
			tries := 300
			for in := range generate.New(t.Context(), f.Puzzle, 1).Mixed(tries) {
				if changes(in.Text) {
					t.Errorf("no example shows %s, as %q would", rule, strings.TrimSpace(in.Text))
					return
				}
				if tries--; tries == 0 {
					return
				}
			}
		})
	})
}
