package randpuzzle

import (
	"fmt"
	"math/rand/v2"
)

const edgesHeader = `read n in 1..99, m in 0..99
read u[i] in 1..n, v[i] in 1..n, w[i] in 0..9e18 for i in 1..m
read h[1..n] in 0..9
read s in 1..n, t in 1..n
cells 1..n
`

// Edges returns the case for a seed, on a list of edges. Most of its conditions
// are joins, or miss being one by a detail.
func Edges(seed uint64) Case {
	w := writer{rand.New(rand.NewPCG(seed, 2))}
	input := w.edgesInput()
	has := features{state: w.oneIn(4), secondSearch: w.oneIn(6)}

	source := edgesHeader
	if has.secondSearch {
		source += "search back\nmove u[k] for k in 1..m if v[k] == x cost w[k]\nfrom t\nend\n"
	}
	if has.state {
		source += "state b in 0..2 = 0\n"
	}
	for range 1 + w.IntN(2) {
		source += "move " + w.edgeMove(has) + "\n"
	}
	source += "from " + w.mostly(4, "s", "any h[x] == 0", "any x in u", "any 1") + "\n"
	source += w.anyQuestion([]string{"t", "t", "any x in v and h[x]"}, has)
	return Case{source, input}
}

func (w writer) edgesInput() string {
	nodes := 1 + w.IntN(pick(w, 3, 9, 14))
	edges := w.IntN(pick(w, 9, 30, 30))
	leastWeight := pick[int64](w, 0, 1, 1)
	spread := pick[int64](w, 1, 3, 9, 100_000, 4_000_000_000)
	node := func() int { return 1 + w.IntN(nodes) }

	input := fmt.Sprintln(nodes, edges)
	for range edges {
		input += fmt.Sprintln(node(), node(), leastWeight+w.Int64N(spread))
	}
	input += w.rows(1, nodes, " ", "0112")
	return input + fmt.Sprintln(node(), node())
}

var (
	edgeMoves = []string{
		"u[k] for k in 1..m if x == v[k]",
		"u[k] + v[k] - x for k in 1..m if x in [u[k], v[k]]",
		"u[k] + v[k] - x for k in 1..m if x == u[k] or v[k] == x",
		"v[k] for k in 1..m if u[k] == x and h[y]",
		"v[k] for k in 2..m + 1 if u[k] == x",
		"v[k] for k in x..m if u[k] == x",
		"v[k] + 1 for k in 1..m if u[k] - 1 == x",
		"v[k] for k in 1..m if u[k] == h[x] + 1",
		"v[k] for k in 1..m if 2*u[k] == x",
		"v[k] for k in 1..m if u[k] - x in 1..2",
		"v[k] for k in 1..m if u[k] == x or w[k] == 1",
		"v[k] for k in 1..m if u[k] <= x",
		"k for k in 1..n if abs(k - x) == h[k]",
		"v[k] for k in 1..m if 6/w[k] == x or u[k] == x",
		"k for k in v if k > x",
		"v[k] + j for k in 1..m for j in 0..1 if u[k] == x",
		"v[k] for k in 1..m if u[k] == x and h[x] and w[k] != 2",
		"k for k in 1..n if (k - x + m - 1) % 2 == 0",
		"x + k for k in 1..n",
	}
	edgeCosts = []string{
		"", "", " cost 0", " cost w[k] + h[x]", " cost h[y]", " cost w[k] % 2", " cost 6/w[k]",
		" cost abs(x - y)", " cost 10*abs(k) - h[y]", " cost abs(h[x] - h[y])",
	}
)

func (w writer) edgeMove(has features) string {
	move := w.mostly(3, "v[k] for k in 1..m if u[k] == x", edgeMoves...)
	move += w.mostly(2, " cost w[k]", edgeCosts...)
	if has.state {
		move += pick(w, "", " set b = b + 1", " set b = bitor(b, y == t)", " set b = h[y]", " set b = k % 3")
	}
	if has.secondSearch {
		move += pick(w, "", " before back[y]", " before w[k] + 3")
	}
	return move
}
