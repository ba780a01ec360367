package lesson

import (
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/picture"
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
	solver := solve.New(t.Context(), puzzle, solve.Options{Engine: engineName})
	cases, err := solver.Read(strings.NewReader(in), input.Options{})
	if err != nil {
		return nil, err
	}
	return New(t.Context(), solver, cases[0], l)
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
	for _, garbage := range []string{"%!", "\x1b", "NaN", "+Inf", "\u202e", "\x02"} {
		if strings.Contains(shown+svg+page, garbage) {
			t.Fatalf("%q in a view of\n%s", garbage, ls.puzzle().Source)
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
	for seed := range uint64(800) {
		c := randpuzzle.New(seed)
		ls, err := lesson(t, c.Source, c.Input, "", []i18n.Lang{i18n.English, i18n.Korean}[seed%2])
		if err != nil {
			continue
		}
		want := naive.Solve(ls.puzzle(), c.Input)
		if want.BadCost || want.Undefined {
			continue
		}
		methods[ls.method.Name]++
		if !ls.floods() {
			checkTrace(t, ls, want, c)
		}
		checkRefusals(t, ls, c)
		if seed%8 == 0 {
			checkViews(t, ls, 30+int(seed%90))
		}
	}
	if len(methods) != 5 {
		t.Errorf("methods used: %v", methods)
	}
}

// checkRefusals checks that a rule with no loops is refused only where the engine did not make it.
func checkRefusals(t *testing.T, ls *Lesson, c randpuzzle.Case) {
	for _, step := range first(ls.trace.Steps, 4) {
		for rule, m := range ls.rules().Moves {
			isMade := slices.ContainsFunc(step.Tries, func(try engine.Try) bool { return try.Rule == rule })
			if m.Loops != nil || !isMade {
				continue
			}
			if r, isRefused := ls.newUse(rule, step.Arrival).refusal(); isRefused {
				t.Fatalf("%+v is refused at %+v\n%s", r, step, c)
			}
		}
	}
}

func checkTrace(t *testing.T, ls *Lesson, want naive.Answer, c randpuzzle.Case) {
	p := ls.Problem
	best, known, least := problem.Unreached, map[int64]problem.Cost{}, map[int64]problem.Cost{}
	for _, node := range ls.trace.Starts {
		known[node] = 0
	}
	for _, step := range ls.trace.Steps {
		cell := p.Cell(step.Node)
		if cost, seen := least[cell]; !seen || step.Cost < cost {
			least[cell] = step.Cost
		}
		truth := want.Costs[cell-p.Cells.Lo]
		isGoal := p.Goal != nil && want.Goals[naive.NodeAt(p.Point(cell), p.StateValues(step.Node))]
		if truth.IsInt64() && truth.Uint64() != uint64(least[cell]) || known[step.Node] != step.Cost ||
			step.Goal != isGoal {
			t.Fatalf("step %+v, but the cell costs %v\n%s", step, truth, c)
		}
		for _, try := range step.Tries {
			if _, seen := known[try.To]; (try.Outcome == engine.New) != (!seen && try.Cost <= p.Limit) {
				t.Fatalf("%+v from %d, with %v known\n%s", try, step.Node, known, c)
			}
			if lowers(try) {
				known[try.To] = try.Cost
			}
		}
		if step.Goal {
			best = min(best, step.Cost)
		}
	}
	isWhole := ls.trace.Settled == int64(len(ls.trace.Steps))
	if p.Goal != nil && (isWhole && best != ls.Result.Cost || (want.Cost != nil) != ls.Result.Found()) {
		t.Fatalf("the trace ends at %d, the answer is %d, and the truth %v\n%s", best, ls.Result.Cost, want.Cost, c)
	}
}

// sourceOrParticle finds the marks of a rule file, and a Korean particle that was not chosen.
var sourceOrParticle = regexp.MustCompile(`.*([a-z]\[y\]|==|\((를|는|가|와|으)\)|문제가 요구하는 값).*`)

func frameSentences(ls *Lesson) (all string) {
	frames, _ := ls.frames(ls.trace.Steps)
	for _, f := range frames {
		all += f.Sentence + "\n"
	}
	return all
}

func TestEveryBuiltInPuzzleHasALessonInItsOwnWords(t *testing.T) {
	for _, p := range catalog.All() {
		t.Run(catalog.Name(p), func(t *testing.T) {
			t.Parallel()
			ls, err := lesson(t, catalog.Name(p), p.About.Examples[0].Input, "", i18n.Korean)
			if !p.HasRules() {
				if err == nil || !strings.Contains(err.Error(), "no search to show") {
					t.Errorf("a puzzle with a reference program gives %v", err)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			shown, svg, _ := checkViews(t, ls, 80)
			if found := sourceOrParticle.FindString(shown + svg + frameSentences(ls)); found != "" {
				t.Errorf("the lesson says %q", found)
			}
			if ls.names.IsGraph && strings.Contains(shown, "칸") {
				t.Errorf("the lesson speaks of a graph's nodes as cells:\n%s", shown)
			}
			for rule, m := range ls.rules().Moves {
				if name := ls.names.Move(rule); name == m.Label && len(name) > 1 && !strings.ContainsAny(name, "*+-") {
					t.Errorf("the move %s has no Korean name", name)
				}
			}
		})
	}
}

// Whatever a step changes is in that step's picture.
func TestEachStepIsInItsScene(t *testing.T) {
	t.Parallel()
	for puzzle, input := range map[string]string{
		"13549": "5 300", "11060": "200 " + strings.Repeat("100 ", 200), "clipboard": "18", "knight": "1 60 0 0 9 9",
		"break-walls": "4 4 9 0111 1111 1111 1110", "all-distances": "30 3 1 1 9 1 9 30 2 30 2 1",
	} {
		ls, err := lesson(t, puzzle, input, "", i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		frames, scenes := ls.frames(ls.trace.Steps)
		for _, f := range frames[1:min(len(ls.trace.Steps), 210)] {
			markup := ls.view.Scene(scenes[f.Scene], picture.Wide).Element("")
			for _, e := range append(f.Tried, *f.Taken) {
				if e.Outcome != "known" && !strings.Contains(markup, `data-card="`+e.Card+`"`) {
					t.Fatalf("%s, %s: no card for %+v", puzzle, f.Name, e)
				}
			}
		}
		if puzzle == "11060" && len(frames[1].Tried) != 100 {
			t.Errorf("the first step lowers %d cells", len(frames[1].Tried))
		}
	}
}

// maze has no `name` lines, so all its words must be derived.
const maze = `read n in 1..9, m in 1..9
read g[1..n, 1..m] in ".#"
cells r in 1..n, c in 1..m
move x + d for d in sides if g[y] == "."
from (1, 1)
to (n, m)
print cost + 1`

func TestALessonSaysWhy(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"13549", "5 17", "no teleport to 40: outside the cells 0..34"},
		{"13549", "5 17", "cost 1 + 0 = 1 new, free: to the front"},
		{"12851", "0 3", "ways 1 + 1 = 2"},
		{"12851", "0 3", "ways 1 1 2 2"},
		{"16953", "2 162", "Output: 5 (the count of numbers on the strip, which is one more"},
		{maze, "2 2 .# ..", "Output: 3 (the cost counts the moves, and the route has one more cell than that)"},
		{maze, "2 2 .# ..", "no move to (1, 2): it holds #"},
		{"make-one", "7", "no third: 7 is not a multiple of 3"},
		{"prime-path", "1 1033 1733", "more: not a prime"},
		{"bug-goes-home", "1 4 4 1 8", "no forward to 4: listed (the banned positions)"},
		{"fire", "3 4\n####\n#J..\nF.##", "no walk to (3, 2): the fire gets there too, at time 1"},
		{"fire", "3 4\n####\n#J..\nF.##", "no walk to (1, 2), (2, 1): a wall"},
		{"1194", "1 5\nea0B1", "no open to (1, 4): door B, holding a and e"},
		{"14442", "2 2 9 01 10", "blast -> (1, 2), (2, 1) [broken 1]"},
		{"2206", "1 4 0110", "no break to (1, 3): a wall; no more may be broken"},
		{"1753", "3 3 1  1 2 7  1 3 2  3 2 3", "priority queue: 2(5) 2(7, stale)"},
		{"1753", "3 3 1  1 2 7  1 3 2  3 2 3", "Take node 2 (cost 7), and skip it"},
		{"1504", "4 3  2 1 69  3 2 64  2 4 54  2 3", "4 251 2(54) goal"},
		{"pictures", "2 3 1 0 1 1 0 0", "2 regions, with these numbers of cells: 2, 1"},
		{"2206", "2 3 011 010", "cell (2, 2) (one wall broken; cost 2)"},
		{"fire", "3 3\n###\n#J.\nF##", "the time at which fire reaches the cell:"},
	} {
		ls, err := lesson(t, c[0], c[1], "", i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		if shown := ls.Text(term.Style{Columns: 100}); !strings.Contains(sentences(shown), c[2]) {
			t.Errorf("no %q in\n%s", c[2], shown)
		}
	}
}

func TestASentenceNamesEveryMove(t *testing.T) {
	ls, err := lesson(t, "9019", "1 1234 4123", "", i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	if told := ls.sentence(ls.trace.Steps[0]); !strings.Contains(told, "(D, S, L and R)") {
		t.Error(told)
	}
}

func TestASlideDefinesItsNames(t *testing.T) {
	for _, c := range [][3]string{
		{"14442", "2 2 1 01 10", "k = 1 (the number of charges)"},
		{"14442", "2 2 1 01 10", "0 is open and 1 a wall"},
		{maze, "2 2 .# ..", "g: from the input"},
	} {
		ls, err := lesson(t, c[0], c[1], "", i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		if text := sentences(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(ls.SVG(), " ")); !strings.Contains(text, c[2]) {
			t.Errorf("no %q in %s", c[2], text)
		}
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
		{"13549", "5 1000000000000000000", "", "1000000000000000000 0", 220},
		{"13549", "5 17", "descent", "does not go cell by cell", 50},
		{"maze", "100 100 " + strings.Repeat(strings.Repeat("1", 100)+" ", 100), "", "Only a part is drawn: rows", 150},
		{"best-score", "100000 100000 " + strings.Repeat("1 -2 ", 50000), "", "Left out: the steps, which would take", 200},
		{"treasure-island", "40 48\n" + strings.Repeat(strings.Repeat("L", 48)+"\n", 40), "", "1,792 more runs", 300},
		{"1326", "10000 " + strings.Repeat("2 ", 10000) + "1 2", "", "There is no route", 100},
		{"11060", "5000 " + strings.Repeat("1 2 1 3 1 1 2 1 ", 625), "", "more rows", 300},
	} {
		ls, err := lesson(t, c.puzzle, c.input, c.engine, i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		if shown, _, _ := checkViews(t, ls, 80); !strings.Contains(sentences(shown), c.says) ||
			strings.Count(shown, "\n") > c.lines {
			t.Errorf("%s %.30s: want %q in at most %d lines:\n%s", c.puzzle, c.input, c.says, c.lines, shown)
		}
	}
}

func TestPuzzleTextStaysText(t *testing.T) {
	t.Parallel()
	nasty := "</script><img src=x onerror=alert(1)>&amp;${script}]]>\u202e%d"
	source := fmt.Sprintf(
		"title \"%[1]s\"\nsummary \"%[1]s\"\ncells 0..1e18\nfrom 1e17\nto 1e17+300\nprint \"%[1]s\" # %[1]s\n",
		nasty,
	)
	for i := range 990 {
		source += fmt.Sprintf("move \"%s%s\": x + 1 cost %d\n", nasty, strings.Repeat("<", 150), 1e15+i)
	}
	ls, err := lesson(t, source, "", "", i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	_, svg, page := checkViews(t, ls, 80)
	if strings.Contains(svg, "<img") || strings.Count(page, "</script>") != 2 ||
		strings.Count(page, "use strict") != 1 ||
		!strings.Contains(svg, "&lt;/script&gt;") {
		t.Error("text from the puzzle became markup")
	}
}
