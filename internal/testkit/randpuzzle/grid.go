package randpuzzle

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Grid returns the case for a seed, on a grid of two or three axes. It may have
// states, a second search, deadlines, and any of the questions.
func Grid(seed uint64) Case {
	w := writer{rand.New(rand.NewPCG(seed, 1))}
	n, m, first := 1+w.IntN(pick(w, 2, 4, 6)), 1+w.IntN(pick(w, 2, 4, 7)), pick(w, 1, 1, 0, -2)
	point := func() string { return fmt.Sprint(first+w.IntN(n), first+w.IntN(m)) }
	input := fmt.Sprintln(n, m) + w.rows(n, m, "", pick(w, "...#", "..#F", ".#F", ".", "......#F")) +
		w.rows(
			n,
			m,
			" ",
			pick(w, "01", "0123", "1", "1129"),
		) + point() + "\n" + point() + "\n" + point() + "\n" + point() + "\n"
	source := strings.ReplaceAll(`read n in 1..9, m in 1..9
read g[F..F+n-1, F..F+m-1] in ".#F"
read h[F..F+n-1, F..F+m-1] in 0..9
cells r in F..F+n-1, c in F..F+m-1
read s in cells, t in cells
read p[i] in cells for i in 1..2
let near(a, b) = abs(a.r - b.r) + abs(a.c - b.c)
`, "F..F", fmt.Sprintf("%d..%[1]d", first))
	if w.IntN(12) == 0 {
		return w.layered(n, m)
	}
	hasState, hasSecond := w.IntN(3) == 0, w.IntN(5) == 0
	if hasSecond {
		source += "search fire\nmove " + w.gridMove(false, false) + "\nfrom any g[x] == \"F\"\n" +
			w.mostly(4, "", "within 2\n") + "end\n"
	}
	if hasState {
		source += pick(
			w,
			"state b in 0..1 = 0\n",
			"state b in 0..3 = 0\n",
			"state b in -1..2 = h[s] > 1\n",
			"state b in 0..70 = 62\n",
		)
		source += w.mostly(4, "let e = 1\n", "state e in 0..1 = 0\nmove x set e = 1 - e\n", "state e in 1..2 = 2\n")
	}
	for range 1 + w.IntN(2) {
		source += "move " + w.gridMove(hasState, hasSecond) + "\n"
	}
	source += "from " + w.mostly(
		3,
		"s",
		"any h[x] == 1",
		"any x in p",
		`any g[x] == "."`,
		"any r == s.r",
		"p[2]",
	) + "\n"
	goals := []string{"t", "t", "any h[x] == 2", "any x == t or c in [0, m]", "any near(x, t) == 1"}
	if hasState {
		goals = append(goals, "any x == t and b == 1", "any b + e == 2")
	}
	return Case{source + w.anyQuestion(goals, hasState, hasSecond), input}
}

func (w writer) rows(n, m int, gap, choices string) (text string) {
	for range n {
		row := make([]string, m)
		for i := range row {
			row[i] = string(choices[w.IntN(len(choices))])
		}
		text += strings.Join(row, gap) + "\n"
	}
	return text
}

func (w writer) layered(n, m int) Case {
	source := "read n in 1..9, m in 1..9\nread h[1..2, 1..n, 1..m] in 0..2\ncells z in 1..2, r in 1..n, c in 1..m\n" +
		"move x + d for d in " + pick(w, "sides", "around", "knight") + pick(w, " if h[y]", " cost h[y]", " "+
		"if h[z, r, y.c]") +
		"\nfrom any h[x] == 2\nlet t = (1, n, 1)\n"
	return Case{
		source + w.anyQuestion([]string{"(2, n, m)"}, false, false),
		fmt.Sprintln(n, m) + w.rows(2*n, m, " ", "01112"),
	}
}

func (w writer) gridMove(hasState, hasSecond bool) string {
	move := w.mostly(
		2,
		"x + d for d in sides",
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
	)
	conds := []string{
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
	if hasState {
		conds = append(conds, `b or g[y] == "."`, "bit(b, h[y])", `g[y] == "#" and e`, "b <= h[x]", "b + h[x] > h[y]")
	}
	move += w.mostly(5, " if "+pick(w, conds...), "")
	move += w.mostly(
		3,
		"",
		" cost 0",
		" cost 2",
		" cost h[y]",
		` cost g[y] == "#"`,
		" cost h[x] + 1",
		" cost near(x, y) + 1",
		" cost abs(h[x] - h[y])",
		" cost 4e18",
	)
	if hasState {
		move += w.mostly(
			4,
			pick(w, " set b = b + 1", ` set b = b or g[y] == "F"`, " set b = bitor(b, h[y])", " set b = 1 - b",
				" set b = b - h[x]", " set b = 2/h[y]", " set b = sqrt(b + 1)"),
			"",
		)
	}
	if hasSecond {
		move += w.mostly(3, " before fire[y]", " before fire[x] + 1", " before h[y] - 2", " before 6/h[y]", "")
	}
	return move
}

// anyQuestion returns the goal and the print lines.
func (w writer) anyQuestion(goals []string, hasState, hasDeadline bool) string {
	if !hasState && !hasDeadline && w.IntN(5) == 0 {
		return w.mostly(2, "print regions\nprint sizes\n", "print max(0, sizes), sorted(sizes) joined lines\n",
			"print regions, reached\n", "to "+goals[0]+"\nprint cost, sum(sizes)\n")
	}
	question := w.mostly(6, "", "within 1\n", "within 4\n")
	lists := []string{"print reached\n", "print costs\n", "print [q for q in cells if costs[q] == 1]\n",
		"print [if(d < 0, \"INF\", d) for d in costs] joined \",\"\n", "print find(costs, max(costs)), min(costs)\n",
		"print \"none\" if count(costs, 2) == 0\n", "print distinct(costs), len(cells)\n"}
	switch {
	case w.IntN(8) == 0:
		return question + pick(w, lists...)
	case !hasState && w.IntN(5) == 0:
		return question + "to all " + pick(
			w,
			"1",
			"h[x] == 1",
			"x == t",
			"0",
		) + "\nprint cost\n" + w.mostly(
			2,
			"",
			lists...)
	}
	lists = append(lists, "print ways\n", "print ways\n", "print route\n", "print len(route)\nprint moves\n")
	return question + "to " + pick(w, goals...) + "\nprint cost\n" + w.mostly(2, "", lists...)
}
