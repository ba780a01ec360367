package randpuzzle

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Line returns the case for a seed. Its puzzle reads the cells lo..hi, of which
// there are n, the arrays a and b over them, and the cells s and t.
func Line(seed uint64) Case {
	w := writer{rand.New(rand.NewPCG(seed, 0))}
	n := 1 + w.Int64N(pick(w, int64(4), 12, 40, 90))
	lo := pick(w, 0, 0, 1, 1, 1, 3, 10, -n/2, -n/2, -n-4, math.MaxInt64-n+1, math.MinInt64)
	hi := lo + n - 1
	input := fmt.Sprintln(lo, hi) + w.array(n) + w.array(n) + fmt.Sprintln(lo+w.Int64N(n), lo+w.Int64N(n))

	source := `read lo in -9223372036854775808..9223372036854775807, hi in lo..9223372036854775807
let n = hi - lo + 1
read a[lo..hi] in -9..99
read b[lo..hi] in -9..99
read s in lo..hi, t in lo..hi
cells lo..hi
`
	ways := w.IntN(5) == 0
	for _, move := range pick(w, w.scaling, w.scaling, w.reaching, w.striding, w.fanning, w.fanning, w.anything)() {
		if ways {
			move = strings.ReplaceAll(move, "cost 0", "cost 2")
		}
		source += "move " + move + "\n"
	}
	return Case{source + w.question(ways), input}
}

func (w writer) array(n int64) string {
	least, count := pick(w, int64(1), 1, 1, 0, 0, 2, -2), pick(w, int64(1), 2, 3, 6, 30)
	var line []string
	for range n {
		line = append(line, strconv.FormatInt(least+w.Int64N(count), 10))
	}
	return strings.Join(line, " ") + "\n"
}

func (w writer) question(ways bool) string {
	q := "from " + w.mostly(8, "s", "lo", "any a[x] == 2", "any x - lo < 2", "any b[x+1] > 1 or x == s") + "\n"
	q += "to " + w.mostly(5, "t", "hi", "hi", "any b[x] == 1", "any x >= t", "any 6/a[x] == 3") + "\n"
	q += w.mostly(6, "", "within 0\n", "within 1\n", "within 3\n", "within 9\n", "within -1\n", "within 9e18\n")
	q += "print cost\n" + w.mostly(
		4,
		"",
		"print reached\n",
		"print costs\n",
		"print route\n",
		"print moves joined \",\"\n",
	)
	if ways {
		q += "print ways\n"
	}
	return q
}

func (w writer) price() string {
	return w.mostly(
		2,
		"",
		" cost 0",
		" cost 0",
		" cost 2",
		" cost 3",
		" cost 7",
		" cost 4e7",
		" cost 2e9",
		" cost 4e18",
		" cost 9223372036854775807",
	)
}

func (w writer) scaling() (moves []string) {
	if w.IntN(6) == 0 {
		return []string{pick(w, "2*x", "x + x", "x*2") + " cost 0", "x - 1", "1 + x"}
	}
	for _, step := range []string{"x + 1", "x - 1"} {
		for range pick(w, 1, 1, 1, 1, 1, 0, 0, 2) {
			moves = append(
				moves,
				w.mostly(
					12,
					step,
					"x + 2",
					"x + k for k in -1..1",
					step+" if x > 0",
					step+" if y != t",
					step+" if x != lo",
				)+w.price(),
			)
		}
	}
	divides := w.IntN(3) == 0
	for range 1 + w.IntN(3) {
		m := pick(w, "2", "2", "3", "3", "5", "7", "-2", "-3", "1", "-1", "0", "4e18")
		forms := []string{
			"M*x",
			"x*M",
			"M*x + 1",
			"M*(x - 2)",
			"M*x if y <= t",
			"M*x if x > 2 and x < 9",
			"k*x for k in 2..4",
			"lo + M*(x - lo)",
			"M*x if x%2 == 0",
		}
		if divides != (w.IntN(15) == 0) {
			forms = []string{
				"x/M if x%M == 0",
				"x/M if not x%M",
				"x/M if x%M < 1",
				"x/M if x/M*M == x",
				"(x-1)/M if x%M == 1",
				"(x+1)/M if (x-2)%M == 0",
				"x/M if x%M == 0 and y > 2",
				"x/k for k in 2..3 if x%k == 0",
				"x/M if x%2",
				"x/M",
				"x/M if x%M != 1",
			}
		}
		moves = append(moves, strings.ReplaceAll(w.mostly(2, forms[0], forms...), "M", m)+w.price())
	}
	return moves
}

func (w writer) reaching() []string {
	return []string{
		w.mostly(
			2,
			"x + k for k in 1..a[x]",
			"x + k for k in 0..a[x]",
			"k for k in x+1..x+a[x]",
			"x - k for k in -a[x]..-1",
			"x + k + 1 for k in 0..a[x]-1",
			"x + k for k in 1..min(a[x], hi - x)",
			"x + k for k in 1..a[x+1]",
			"x + k for k in 1..3",
			"x + k for k in 1..a[s]",
			"x + k for k in 2..a[x]",
			"x + k for k in -1..a[x]",
			"x - k for k in 1..a[x]",
			"x + 2*k for k in 1..a[x]",
			"x + k for k in b[x]..a[x]",
			"x + k for k in 1..6/a[x]",
		) +
			w.mostly(
				6,
				"",
				" if y <= hi",
				" if b[y] != 1",
				" if k != 2",
				" if k != 0",
				" if k <= b[x]",
				" if y < x + 3",
				" if k > 0",
			) + w.mostly(8, w.price(), " cost a[x]", " cost k"),
	}
}

func (w writer) striding() []string {
	stride := w.mostly(3, "a[x]", "(a[x] + 1)", "a[x+1]", "(x - lo)", "a[lo + hi - x]", "(2*a[x])")
	price := w.price()
	move := func(form string) string {
		span := w.mostly(3, "1..n", "0..n", "1..n-1", "1..n-2", "1..n/"+stride, "2..n", "1..3", "-1..n")
		return strings.NewReplacer("A", stride, "SPAN", span).Replace(form) +
			w.mostly(
				10,
				"",
				" if k != 0",
				" if y != x",
				" if b[y] != 1",
				" if k != 1",
				" if k >= 1",
				" if k < 3",
			) + w.mostly(12, price, " cost 5", " cost abs(b[y])")
	}
	switch w.IntN(8) {
	case 0, 1:
		return []string{move("A*k + x for k in -n..n")}
	case 2:
		return []string{
			move("x + k*A for k in SPAN"),
			move(pick(w, "x - k*b[x] for k in SPAN", "x - (k+1)*A for k in SPAN", "x - 2*k*A for k in SPAN")),
		}
	}
	return []string{move("x + k*A for k in SPAN"), move("x - k*A for k in SPAN")}
}

func (w writer) fanning() (moves []string) {
	for range 1 + w.IntN(2) {
		moves = append(
			moves,
			pick(
				w,
				"x + k for k in 1..a[x]",
				"x + k for k in -a[x]..b[x]",
				"x - 2*k for k in 0..20",
				"x + 3*k + 1 for k in -20..a[x]",
				"x + k for k in -n..n",
				"x + k*a[x] for k in 1..n",
				"k for k in lo..hi",
				"k for k in lo..hi",
				"k + b[k] for k in x - a[x]..x",
				"lo + k*k for k in 0..a[x]",
				"lo + 2*k for k in -n..n",
				"a[k] for k in lo..hi",
				"t for k in 1..a[x]",
				"x + a[k] for k in lo..hi",
			)+
				w.mostly(
					2,
					"",
					" if a[x] != 2",
					" if b[y] != 1",
					" if b[x+k] > 0",
					" if a[x] > 1 and b[y] < 3",
					" if a[y] == a[x]",
					" if a[k] == a[x] and k != x",
					" if k != x",
					" if a[y] - b[x] == 1",
					" if a[y] == a[x] and b[y] == b[x]",
					" if a[y] > a[x]",
					" if k%2 == 0",
					" if (k - x + n) % 2 == 0",
					" if abs(k - x) == a[k]",
					" if (y + x) % 3 == 1",
					" if y%3 == x%3",
					" if a[y+1] == a[x-1]",
					" if x != y",
					" if k > x and a[k] == a[x]",
					" if y >= x",
					" if not k < b[x+1]",
					" if abs(y - x) <= a[x]",
					" if abs(k) < 6/b[x]",
					" if 3 - k > 0",
					" if not (a[x] == 1 or b[y+1] == 2)",
				)+
				w.mostly(
					2,
					w.price(),
					" cost a[x]",
					" cost b[y]",
					" cost abs(b[y]) + 1",
					" cost abs(a[x]) + 1",
					" cost a[x] + b[y]",
					" cost a[y] - a[x] + 9",
					" cost abs(k)",
					" cost abs(x - y)",
					" cost 20*abs(k) - b[y]",
					" cost 9*k + a[x]",
					" cost abs(a[x] - a[y])",
					" cost 6/a[x]",
					" cost b[y] > 1",
					" cost 4e18*abs(b[y])",
				),
		)
	}
	if w.IntN(2) == 0 {
		moves = append(moves, pick(w, "x + 1", "x - 1")+w.price())
	}
	return moves
}

func (w writer) anything() (moves []string) {
	for range 1 + w.IntN(3) {
		vars, loop := []string{"x"}, ""
		if w.IntN(2) == 0 {
			loop = fmt.Sprintf(" for k in max(%s, -9)..min(%s, 9)", w.expr(1, vars), w.expr(1, vars))
			vars = append(vars, "k", "k")
		}
		move := pick(w, "", "x + ", "x - ", "lo + ") + w.expr(2, vars) + loop
		vars = append(vars, "y")
		moves = append(
			moves,
			move+w.mostly(
				2,
				"",
				" if "+w.expr(2, vars),
			)+w.mostly(
				2,
				w.price(),
				" cost abs("+w.expr(2, vars)+") + 1",
				" cost "+w.expr(1, vars),
			),
		)
	}
	return moves
}

func (w writer) expr(depth int, vars []string) string {
	if depth == 0 || w.IntN(5) == 0 {
		v := pick(w, vars...)
		return pick(w, v, v, v, "a["+v+"]", "b["+v+" - 1]", "n", "s", "0", "1", "2", "3", "-2", "10", "9e18")
	}
	form := pick(
		w,
		"(U + V)",
		"(U - V)",
		"(U * V)",
		"(U / V)",
		"(U % V)",
		"(U < V)",
		"(U == V)",
		"(U != V)",
		"(U >= V)",
		"(U and V)",
		"(U or V)",
		"(not U)",
		"(-U)",
		"abs(U)",
		"min(U, V)",
		"max(U, V)",
		"xor(U, V)",
		"pow(U, min(V, 40))",
		"digits(U)",
		"digit(U, V)",
		"prime(U % 1000)",
		"a[U + 0]",
		"(U + V - V)",
		"if(U, V, 2)",
		"bit(U, V)",
		"bitand(U, V)",
		"bitor(U, V)",
		"sqrt(U)",
		"(U in b)",
		"(U not in [V, 1])",
		"count(a, U)",
		"find(a, U)",
	)
	return strings.NewReplacer("U", w.expr(depth-1, vars), "V", w.expr(depth-1, vars)).Replace(form)
}
