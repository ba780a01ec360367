package randpuzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// gridHeader is a format, whose argument is the first index of both axes.
const gridHeader = `read n in 1..9, m in 1..9
read g[%[1]d..%[1]d+n-1, %[1]d..%[1]d+m-1] in ".#F"
read h[%[1]d..%[1]d+n-1, %[1]d..%[1]d+m-1] in 0..9
cells r in %[1]d..%[1]d+n-1, c in %[1]d..%[1]d+m-1
read s in cells, t in cells
read p[i] in cells for i in 1..2
let near(a, b) = abs(a.r - b.r) + abs(a.c - b.c)
`

// Grid returns the case for a seed, on a grid of two or three axes. It may have
// states, a second search, deadlines, and any of the questions.
func Grid(seed uint64) Case {
	w := writer{rand.New(rand.NewPCG(seed, 1))}
	n := 1 + w.IntN(pick(w, 2, 4, 6))
	m := 1 + w.IntN(pick(w, 2, 4, 7))
	first := pick(w, 1, 1, 0, -2)
	input := w.gridInput(n, m, first)
	if w.oneIn(12) {
		return w.layered(n, m)
	}
	has := features{state: w.oneIn(3), secondSearch: w.oneIn(5)}

	source := fmt.Sprintf(gridHeader, first)
	if has.secondSearch {
		source += "search fire\nmove " + w.gridMove(features{}) + "\nfrom any g[x] == \"F\"\n"
		source += w.mostly(4, "", "within 2\n") + "end\n"
	}
	goals := []string{"t", "t", "any h[x] == 2", "any x == t or c in [0, m]", "any near(x, t) == 1"}
	if has.state {
		source += "state b in " + pick(w, "0..1 = 0", "0..3 = 0", "-1..2 = h[s] > 1", "0..70 = 62") + "\n"
		source += w.mostly(4, "let e = 1\n", "state e in 0..1 = 0\nmove x set e = 1 - e\n", "state e in 1..2 = 2\n")
		goals = append(goals, "any x == t and b == 1", "any b + e == 2")
	}
	for range 1 + w.IntN(2) {
		source += "move " + w.gridMove(has) + "\n"
	}
	start := w.mostly(3, "s", "any h[x] == 1", "any x in p", `any g[x] == "."`, "any r == s.r", "p[2]")
	source += "from " + start + "\n"
	source += w.anyQuestion(goals, has)
	return Case{source, input}
}

func (w writer) gridInput(n, m, first int) string {
	input := fmt.Sprintln(n, m)
	input += w.rows(n, m, "", pick(w, "...#", "..#F", ".#F", ".", "......#F"))
	input += w.rows(n, m, " ", pick(w, "01", "0123", "1", "1129"))
	for range 4 { // s, t, p[1] and p[2]
		input += fmt.Sprintln(first+w.IntN(n), first+w.IntN(m))
	}
	return input
}

const layeredHeader = `read n in 1..9, m in 1..9
read h[1..2, 1..n, 1..m] in 0..2
cells z in 1..2, r in 1..n, c in 1..m
`

// layered returns a case on two planes of n rows and m columns.
func (w writer) layered(n, m int) Case {
	source := layeredHeader
	source += "move x + d for d in " + pick(w, "sides", "around", "knight")
	source += pick(w, " if h[y]", " cost h[y]", " if h[z, r, y.c]") + "\n"
	source += "from any h[x] == 2\nlet t = (1, n, 1)\n"
	source += w.anyQuestion([]string{"(2, n, m)"}, features{})
	return Case{source, fmt.Sprintln(n, m) + w.rows(2*n, m, " ", "01112")}
}

var (
	gridMoves = []string{
		"x + d for d in around",
		"x - d for d in knight",
		"x + (0, 1)",
		"(r + 1, c)",
		"x + d for d in [(1, 0), (0, 1), (0, 1)]",
		"x + k*d for d in sides for k in 1..2",
		"x + h[x]*d for d in sides",
		"q for q in cells",
		"q for q in p",
		"(c, r)",
		"x + (a, a*f) for a in -1..1 for f in [1, -1]",
		"x + (0, 9)",
		"x + d for d in [z for z in around if z.r + z.c != h[x]]",
		"if(h[x] > 1, t, x + (1, 1))",
		"x + k*(0, 1) for k in 1..h[x] + 20",
	}
	gridConditions = []string{
		`g[y] == "."`,
		`g[y] != "#"`,
		`g[y] in ".F"`,
		"h[y]",
		"h[x] > 0",
		"h[y] >= h[x]",
		"y not in p",
		"y.r >= r",
		`g[x] != "#" and h[y] < 3`,
		"h[y + (0, 1)]",
		"6/h[y] > 1",
		"near(x, y) <= 2",
		"y != s",
		"(y.r + y.c) % 3",
		"sum([h[y + z] for z in [(0, 0), (0, 1)]]) > 1",
		"count([h[x], h[y]], 1)",
		"max([h[o] for o in p if o != x]) > 0",
	}
	gridCosts = []string{
		" cost 0", " cost 2", " cost h[y]", ` cost g[y] == "#"`, " cost h[x] + 1", " cost near(x, y) + 1",
		" cost abs(h[x] - h[y])", " cost 4e18",
	}

	stateConditions = []string{`b or g[y] == "."`, "bit(b, h[y])", `g[y] == "#" and e`, "b <= h[x]", "b + h[x] > h[y]"}
	stateValues     = []string{
		"b + 1", `b or g[y] == "F"`, "bitor(b, h[y])", "1 - b", "b - h[x]", "2/h[y]", "sqrt(b + 1)",
	}
)

func (w writer) gridMove(has features) string {
	conditions := gridConditions
	if has.state {
		conditions = slices.Concat(gridConditions, stateConditions)
	}
	move := w.mostly(2, "x + d for d in sides", gridMoves...)
	move += w.mostly(5, " if "+pick(w, conditions...), "")
	move += w.mostly(3, "", gridCosts...)
	if has.state {
		move += w.mostly(4, " set b = "+pick(w, stateValues...), "")
	}
	if has.secondSearch {
		move += w.mostly(3, " before fire[y]", " before fire[x] + 1", " before h[y] - 2", " before 6/h[y]", "")
	}
	return move
}
