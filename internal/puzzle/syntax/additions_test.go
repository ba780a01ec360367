package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/fault"
)

// graph is the input of most puzzles here.
const graph = `read n in 1..9, m in 0..9
read a[i] in 1..n, b[i] in 1..n, w[i] in 0..9 for i in 1..m
cells 1..n
`

const (
	far      = "search far(s in cells)\nmove a[k] -> b[k] for k in 1..m\nfrom s\nend\n"
	near     = "search near\nmove x + 1\nfrom 1\nend\n"
	walkOneN = "move x + 1\nfrom 1\nto n\n"
)

func mustParse(t *testing.T, source string) *Puzzle {
	t.Helper()
	p, err := Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestALinkIsAMoveWithACondition(t *testing.T) {
	for link, plain := range map[string]string{
		"a[k] -> b[k] for k in 1..m":          "b[k] for k in 1..m if a[k] == x",
		"a[k] → b[k] for k in 1..m if w[k]":   "b[k] for k in 1..m if a[k] == x and w[k]",
		"a[k]<->b[k] for k in 1..m cost w[k]": "a[k] + b[k] - x for k in 1..m if x in [a[k], b[k]] cost w[k]",
		"1 -> n if x<-1":                      "n if 1 == x and x < -1",
	} {
		got := mustParse(t, graph+"from 1\nto n\nmove "+link).Moves[0]
		want := mustParse(t, graph+"from 1\nto n\nmove "+plain).Moves[0]
		if got.Link == nil || !slices.EqualFunc(got.Exprs(), want.Exprs(), (*Expr).Equal) {
			t.Errorf("`%s` is not `%s`", link, plain)
		}
		if !got.Link.BothWays && got.Label != want.Label {
			t.Errorf("`%s` has the label %s, want %s", link, got.Label, want.Label)
		}
	}
}

func TestASearchKnowsWhatIsAskedOfIt(t *testing.T) {
	for lines, want := range map[string][]Kind{
		"print 1":                                   nil,
		"print far(1)[2]":                           {Costs},
		"print far(far(1).reached).reach":           {Reach, Reached},
		"let f(v) = far(v).regions\nprint 1":        nil,
		"let f(v) = v.sizes\nprint f(far(1))":       {Sizes},
		"require max(far(1).region)\nreference":     {Region},
		"move x + 1 before far(1)[y]\nfrom 1\nto n": {Costs},
	} {
		if got := mustParse(t, graph+far+lines).Searches()[0].Asked; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", lines, got, want)
		}
	}
}

func TestWhereTheAnswersComeFrom(t *testing.T) {
	for _, c := range []struct {
		lines     string
		hasSearch bool
		refusal   string // of CheckRules
	}{
		{walkOneN, true, ""},
		{far + "print far(1).reached", false, ""},
		{"print n + m", false, ""},
		{"reference", false, "reference program"},
		{near + "require near.reached == n\nreference \"a b.py\"", false, "reference program"},
		{"require acyclic(a, b)", false, "not its answer"},
	} {
		p := mustParse(t, graph+c.lines)
		err := p.CheckRules()
		if p.HasSearch() != c.hasSearch || (err == nil) != (c.refusal == "") || !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%s: HasSearch is %v, and CheckRules %v", c.lines, p.HasSearch(), err)
		}
	}
}

func TestObjectivesBelongToTheirSearch(t *testing.T) {
	for want, line := range objectiveLines {
		p := mustParse(t, graph+"search s\nmove x\nfrom 1\nto 1\n"+line+"\nend\nmove x\nfrom 1\nprint reached")
		named := p.Searches()[0]
		if named.Objective != Objective(want) || named.To == nil || p.Objective != LeastSum || p.To != nil {
			t.Errorf("%s: the named search has %v, and the main one %v", line, named.Objective, p.Objective)
		}
	}
}

func TestArraysAndSignatures(t *testing.T) {
	p := mustParse(t, `function f(chars(g), chars)
read chars in 1..3
read g[i in 1..2, 1..chars, j in 0..1] in "ab" if g[i, 1, j] == "a" spaced
cells r in 1..2, c in 1..2
let row = [i for i in 1..2]
let table = [i*j for i in 1..2 for j in 1..3 if i < j]
print 1, row, table, g, [1 for q in cells], [1 for q in cells if q.r], [v for v in table], sorted(g)`)
	g := p.Steps[1]
	if !g.Spaced || g.Promise() == nil || len(g.Elements.Loops) != 3 || g.Elements.Loops[2].Name != "j" {
		t.Errorf("the array is %+v", g)
	}
	if args := p.Function.Args; !args[0].IsChars || args[1].IsChars {
		t.Errorf("the arguments are %+v", args)
	}
	var depths []int
	for _, item := range p.Prints[0].Items {
		depths = append(depths, p.GridDepth(item))
	}
	if want := []int{0, 1, 2, 3, 2, 1, 2, 1}; !slices.Equal(depths, want) {
		t.Errorf("the depths are %v, want %v", depths, want)
	}
}

func TestNoNewWordIsReserved(t *testing.T) {
	newWords := "reach region unique connected acyclic minimize maximize signed endless reference chars spaced until"
	for word := range strings.FieldsSeq(newWords) {
		for _, source := range []string{
			"read W in 1..9\nread a[1..W] in 0..W\ncells 1..W\nmove W: x + W\nfrom 1\nto W\nprint W\nfunction W(W)",
			"let W(v) = v + 1\ncells 1..9\nmove W(x)\nfrom 1\nto 2\nprint W(cost)",
			"cells W in 1..9, c in 1..9\nlet f(p) = p.W\nmove (f(x), W)\nfrom (1, 1)\nprint reached",
			"cells 1..9\nsearch W\nmove x + 1\nfrom 1\nend\nmove x + 1 before W[y]\nfrom 1\nprint W",
		} {
			p, err := Parse("p.hop", []byte(strings.ReplaceAll(source, "W", word)))
			if err != nil || p.PrintsAny(Reach, Region, Unique, Connected, Acyclic) {
				t.Errorf("%s: %v in\n%s", word, err, source)
			}
		}
	}
}

func TestSlipsInTheAdditions(t *testing.T) {
	for lines, says := range map[string]string{ // ‸ marks the place
		"move a[k] -> b[k] ‸-> 1 for k in 1..m": "in that order",
		"move 1 -> ‸(1, 2)":                     "an integer is needed",
		"print 1 ‸-> 2":                         "between the two ends",

		far + "print ‸far":                                         "write `far(s)`",
		far + "print far(1‸, 2)":                                   "write `far(s)`",
		far + "print far(‸(1, 2))":                                 "an integer is needed",
		far + "print far(1).‸cost":                                 "has no `to` line",
		far + "print far(1).‸costs":                                "`far(1)` alone",
		far + "print ‸s":                                           "not declared",
		near + "print ‸near(1)":                                    "has no parameters",
		"search f(‸f in cells)":                                    "name of the search",
		"search f(s‸)":                                             "search far(s in cells)",
		"search f(s in 1..‸t, t in cells)":                         "not declared",
		"search f(s in cells)\nmove ‸f(s)[x]":                      "uses itself",
		"search f\nmove x if ‸f[x]":                                "uses itself",
		"search f\n‸endless 1":                                     "cannot stand",
		"search f\nmove x\nfrom 1\nwithin 1\nend\nprint f.‸region": "does not go with `within`",

		"‸maximize max":                               "`maximize min`",
		"minimize max\n‸maximize min":                 "does not go with",
		walkOneN + "‸minimize max\nprint ways":        "does not go with `ways`",
		walkOneN + "‸maximize sum\nwithin 3":          "does not go with `within`",
		walkOneN + "‸maximize min\nmove x before 1":   "does not go with `before`",
		"move x\nfrom 1\nto all 1\n‸minimize max":     "does not go with `to all`",
		walkOneN + "minimize max\n‸endless 0":         "goes with `minimize signed sum`",
		walkOneN + "maximize sum\nendless ‸cost":      "use it in `print`",
		walkOneN + "move x cost ‸-1":                  "add the line `minimize signed sum`",
		walkOneN + "minimize max\nmove x cost ‸-1":    "negative cost",
		"‸print reach":                                "without a `move` line",
		"reference\n‸print 1":                         "does not go with `reference`",
		`reference ‸"../a.py"`:                        "beside the puzzle's",
		"reference ‸a.py":                             `reference "answer.py"`,
		"function f(chars(‸a))\nreference":            "not an array of characters",
		"read g[1..n] in 0..1 ‸if g[1]":               "names for the indexes",
		"read g[i in 1..n, ‸i in 1..n] in 0..1":       "already declared",
		"read g[i in 1..n, j in 1..‸i] in 0..1":       "not declared",
		"read g[1..n, 1..n] in 0..1 ‸spaced":          "three indexes",
		"read s in 1..n ‸if s > 1":                    "`require n != m`",
		"print connected(a, ‸[(1, 2)])":               "an integer is needed",
		"print [1, 2][‸1, 2]":                         "is given 2",
		"print [1 for i in a for j in a ‸for k in a]": "once or twice",
		"print [‸[1] for i in a]":                     "is a list",
		"let f(v) = if(v, ‸f(v - 1), 0)":              "calls itself",
		"read s in 1..n ‸until 0":                     `cases 1..10 until "0 0"`,
		"move x + 1 ‸until x == n":                    "what ends an input",
		`‸until "0"`:                                  "what ends an input",
	} {
		checkSlip(t, graph+lines, says)
	}
	checkSlip(t, `cases ‸until "0"`, "has no bounds")
	checkSlip(t, "cases 1..9 until ‸0 0", "in quotes")
	checkSlip(t, "read u[1..2] in 1..2\nrequire ‸connected(u, u)", "needs to know the cells")
}

// checkSlip requires an error at the ‸ in a source, with a remedy.
func checkSlip(t *testing.T, marked, says string) {
	t.Helper()
	before, after, _ := strings.Cut(marked, "‸")
	lines := strings.Split(before, "\n")
	want := fault.Place{Line: len(lines), Col: len([]rune(lines[len(lines)-1])) + 1}
	_, err := Parse("p.hop", []byte(before+after))
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || refusal.Place != want || refusal.Hint.IsZero() || !strings.Contains(err.Error(), says) {
		t.Errorf("%s\ngot  %v\nwant %s", marked, err, says)
	}
}
