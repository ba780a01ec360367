package explain

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/testkit/naive"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

func lesson(t *testing.T, nameOrSource, in, engineName string, l i18n.Lang) (*Lesson, error) {
	puzzle, err := syntax.Parse("p.hop", []byte(nameOrSource))
	if !strings.Contains(nameOrSource, "\n") {
		puzzle, err = catalog.Find(nameOrSource)
	}
	if err != nil {
		return nil, err
	}
	cases, err := solve.New(t.Context(), puzzle, limit.Budget{}).Read(strings.NewReader(in), input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return New(t.Context(), cases[0], engineName, l)
}

// checkViews checks what must hold of every view of every lesson.
func checkViews(t *testing.T, ls *Lesson, columns int) (shown, svg, page string) {
	t.Helper()
	shown, svg, page = ls.Text(term.Style{Columns: columns}), ls.SVG(), ls.HTML()
	for line := range strings.Lines(shown) {
		if term.Width(strings.TrimSuffix(line, "\n")) > columns {
			t.Fatalf("wider than %d columns: %q", columns, line)
		}
	}
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		if _, err := decoder.Token(); err == io.EOF {
			break
		} else if err != nil {
			t.Fatalf("%v in\n%s", err, svg)
		}
	}
	for _, garbage := range []string{"%!", "\x1b", "NaN", "Inf", "\u202e"} {
		if strings.Contains(shown+svg+page, garbage) {
			t.Fatalf("%q in a view of\n%s", garbage, ls.Problem.Puzzle.Source)
		}
	}
	if len(page) >= 2e6 {
		t.Fatalf("the page has %d bytes", len(page))
	}
	return shown, svg, page
}

// Replaying the trace must give the true costs, and end at the answer.
func TestTraceAgreesWithTheAnswer(t *testing.T) {
	t.Parallel()
	methods := map[string]int{}
	for seed := range uint64(1200) {
		c := randpuzzle.New(seed)
		ls, err := lesson(t, c.Source, c.Input, "", []i18n.Lang{i18n.English, i18n.Korean}[seed%2])
		if err != nil {
			continue
		}
		want := naive.Solve(ls.Problem.Puzzle, c.Input)
		if want.BadCost {
			continue
		}
		methods[ls.method.Name]++
		best, known, complete := problem.Unreached, map[int64]problem.Cost{}, true
		for x := range want.Starts {
			known[x] = 0
		}
		for _, step := range ls.trace.Steps {
			if cost := want.Costs[step.Cell]; cost.IsInt64() && cost.Uint64() != uint64(step.Cost) || complete && known[step.Cell] != step.Cost || step.Goal != want.Goals[step.Cell] {
				t.Fatalf("step %+v, but the cell costs %v\n%s", step, cost, c)
			}
			tried := 0
			for _, count := range step.Outcomes {
				tried += int(count)
			}
			complete = complete && tried == len(step.Tries)
			for _, try := range step.Tries {
				if _, seen := known[try.To]; complete && (try.Outcome == engine.New) != (!seen && try.Cost <= ls.Problem.Limit) {
					t.Fatalf("%+v from %d, with %v known\n%s", try, step.Cell, known, c)
				}
				if try.Outcome <= engine.Improved {
					known[try.To] = try.Cost
				}
			}
			if step.Goal {
				best = min(best, step.Cost)
			}
		}
		if best != ls.Result.Cost || (want.Cost != nil) != ls.Result.Found() {
			t.Fatalf("the trace ends at %d, the answer is %d, and the truth %v\n%s", best, ls.Result.Cost, want.Cost, c)
		}
		if seed%5 == 0 {
			checkViews(t, ls, 30+int(seed%90))
		}
	}
	if len(methods) != 4 {
		t.Errorf("methods used: %v", methods)
	}
}

func TestLargeSearchesSayWhatIsLeftOut(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		puzzle, input, engine, says string
		lines                       int
	}{
		{"13549", "0 100000", "", "Left out: steps 4 to", 130},
		{"13549", "100000 0", "", "back x 100,000", 100},
		{"13549", "5 1000000000000000000", "", "1000000000000000000  0", 220},
		{"13549", "5 17", "descent", "does not go cell by cell", 50},
		{"1326", "10000 " + strings.Repeat("2 ", 10000) + "1 2", "", "There is no route", 100},
		{"11060", "5000 " + strings.Repeat("1 2 1 3 1 1 2 1 ", 625), "", "more rows", 300},
	} {
		ls, err := lesson(t, c.puzzle, c.input, c.engine, i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		if shown, _, _ := checkViews(t, ls, 80); !strings.Contains(shown, c.says) || strings.Count(shown, "\n") > c.lines {
			t.Errorf("%s %.30s: want %q in at most %d lines:\n%s", c.puzzle, c.input, c.says, c.lines, shown)
		}
	}
}

func TestPuzzleTextStaysText(t *testing.T) {
	t.Parallel()
	nasty := "</script><img src=x onerror=alert(1)>&amp;${script}]]>\u202e%d"
	source := fmt.Sprintf("title \"%[1]s\"\nsummary \"%[1]s\"\ncells 0..1e18\nfrom 1e17\nto 1e17+300\nprint \"%[1]s\" # %[1]s\n", nasty)
	for i := range 990 {
		source += fmt.Sprintf("move \"%s%s\": x + 1 cost %d\n", nasty, strings.Repeat("<", 150), 1e15+i)
	}
	ls, err := lesson(t, source, "", "", i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	_, svg, page := checkViews(t, ls, 80)
	if strings.Contains(svg+page, "<img") || strings.Count(page, "</script>") != 2 || strings.Count(page, "use strict") != 1 || !strings.Contains(svg, "&lt;/script&gt;") {
		t.Error("text from the puzzle became markup")
	}
}
