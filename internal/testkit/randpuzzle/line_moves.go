package randpuzzle

import "strings"

// constantCosts go up to where sums overflow 32 bits, and then 64.
var constantCosts = []string{
	" cost 0", " cost 0", " cost 2", " cost 3", " cost 7", " cost 4e7", " cost 2e9", " cost 4e18",
	" cost 9223372036854775807",
}

func (w writer) constantCost() string { return w.mostly(2, "", constantCosts...) }

// In these moves M stands for a factor. The first of each list is the usual one.
var (
	multiplications = []string{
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
	divisions = []string{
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
)

// scalings returns steps of one, and moves that multiply or divide.
func (w writer) scalings() (moves []string) {
	if w.oneIn(6) {
		return []string{pick(w, "2*x", "x + x", "x*2") + " cost 0", "x - 1", "1 + x"}
	}
	for _, step := range []string{"x + 1", "x - 1"} {
		nearMisses := []string{
			"x + 2", "x + k for k in -1..1", step + " if x > 0", step + " if y != t", step + " if x != lo",
		}
		for range pick(w, 1, 1, 1, 1, 1, 0, 0, 2) {
			moves = append(moves, w.mostly(12, step, nearMisses...)+w.constantCost())
		}
	}
	divides := w.oneIn(3)
	for range 1 + w.IntN(3) {
		factor := pick(w, "2", "2", "3", "3", "5", "7", "-2", "-3", "1", "-1", "0", "4e18")
		isException := w.oneIn(15)
		forms := multiplications
		if divides != isException {
			forms = divisions
		}
		form := w.mostly(2, forms[0], forms...)
		moves = append(moves, strings.ReplaceAll(form, "M", factor)+w.constantCost())
	}
	return moves
}

var (
	jumpMoves = []string{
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
	}
	jumpConditions = []string{
		" if y <= hi", " if b[y] != 1", " if k != 2", " if k != 0", " if k <= b[x]", " if y < x + 3",
		" if k > 0",
	}
)

// jumps returns one move that goes forward by any distance up to a cell's value.
func (w writer) jumps() []string {
	move := w.mostly(2, "x + k for k in 1..a[x]", jumpMoves...)
	move += w.mostly(6, "", jumpConditions...)
	move += w.mostly(8, w.constantCost(), " cost a[x]", " cost k")
	return []string{move}
}

// strides returns moves that go either way by any multiple of a cell's value.
func (w writer) strides() []string {
	stride := w.mostly(3, "a[x]", "(a[x] + 1)", "a[x+1]", "(x - lo)", "a[lo + hi - x]", "(2*a[x])")
	cost := w.constantCost()
	// In a form, A stands for the stride and SPAN for the range of k.
	complete := func(form string) string {
		span := w.mostly(3, "1..n", "0..n", "1..n-1", "1..n-2", "1..n/"+stride, "2..n", "1..3", "-1..n")
		move := strings.NewReplacer("A", stride, "SPAN", span).Replace(form)
		move += w.mostly(10, "", " if k != 0", " if y != x", " if b[y] != 1", " if k != 1", " if k >= 1", " if k < 3")
		return move + w.mostly(12, cost, " cost 5", " cost abs(b[y])")
	}
	switch w.IntN(8) {
	case 0, 1:
		return []string{complete("A*k + x for k in -n..n")}
	case 2: // the two ways differ
		forward := complete("x + k*A for k in SPAN")
		back := pick(w, "x - k*b[x] for k in SPAN", "x - (k+1)*A for k in SPAN", "x - 2*k*A for k in SPAN")
		return []string{forward, complete(back)}
	}
	return []string{complete("x + k*A for k in SPAN"), complete("x - k*A for k in SPAN")}
}

var (
	loopMoves = []string{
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
	}
	loopConditions = []string{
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
	}
	loopCosts = []string{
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
	}
)

// loops returns moves with many destinations, whose conditions and costs an engine may take apart.
func (w writer) loops() (moves []string) {
	for range 1 + w.IntN(2) {
		move := pick(w, loopMoves...)
		move += w.mostly(2, "", loopConditions...)
		move += w.mostly(2, w.constantCost(), loopCosts...)
		moves = append(moves, move)
	}
	if w.oneIn(2) {
		moves = append(moves, pick(w, "x + 1", "x - 1")+w.constantCost())
	}
	return moves
}

// arbitraryMoves returns moves made of random expressions, which have no engine's shape.
func (w writer) arbitraryMoves() (moves []string) {
	for range 1 + w.IntN(3) {
		vars := []string{"x"}
		loop := ""
		if w.oneIn(2) {
			loop = " for k in max(" + w.expr(1, vars) + ", -9)..min(" + w.expr(1, vars) + ", 9)"
			vars = append(vars, "k", "k")
		}
		move := pick(w, "", "x + ", "x - ", "lo + ") + w.expr(2, vars) + loop
		vars = append(vars, "y")
		move += w.mostly(2, "", " if "+w.expr(2, vars))
		move += w.mostly(2, w.constantCost(), " cost abs("+w.expr(2, vars)+") + 1", " cost "+w.expr(1, vars))
		moves = append(moves, move)
	}
	return moves
}

// In these U and V stand for operands.
var operations = []string{
	"(U + V)", "(U - V)", "(U * V)", "(U / V)", "(U % V)", "(U < V)", "(U == V)", "(U != V)", "(U >= V)",
	"(U and V)", "(U or V)", "(not U)", "(-U)", "abs(U)", "min(U, V)", "max(U, V)", "xor(U, V)",
	"pow(U, min(V, 40))", "digits(U)", "digit(U, V)", "prime(U % 1000)", "a[U + 0]", "(U + V - V)",
	"if(U, V, 2)", "bit(U, V)", "bitand(U, V)", "bitor(U, V)", "sqrt(U)", "(U in b)", "(U not in [V, 1])",
	"count(a, U)", "find(a, U)",
}

// expr returns an expression over some variables, with operations nested up to a depth.
func (w writer) expr(depth int, vars []string) string {
	if depth == 0 || w.oneIn(5) {
		v := pick(w, vars...)
		return pick(w, v, v, v, "a["+v+"]", "b["+v+" - 1]", "n", "s", "0", "1", "2", "3", "-2", "10", "9e18")
	}
	form := pick(w, operations...)
	return strings.NewReplacer("U", w.expr(depth-1, vars), "V", w.expr(depth-1, vars)).Replace(form)
}
