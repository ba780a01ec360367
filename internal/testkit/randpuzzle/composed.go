package randpuzzle

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Composed returns the case for a seed, in which links, named searches, objectives, lists and
// promises are put together at random, with each other and with states, limits and grids.
func Composed(seed uint64) Case {
	c := &composer{writer: writer{rand.New(rand.NewPCG(seed, 7))}, isGrid: seed%3 == 0}
	c.header()
	for range c.IntN(3) {
		c.namedSearch()
	}
	if c.oneIn(2) {
		c.line("let L = %s", c.list(2))
		c.lists = append(c.lists, "L")
	}
	if c.oneIn(2) {
		c.function()
	}
	if c.oneIn(5) {
		c.line("require %s", c.integer(2))
	}
	if !c.oneIn(3) {
		c.mainSearch()
	}
	for range 1 + c.IntN(2) {
		c.print()
	}
	return Case{c.source.String(), c.input()}
}

// A composer writes a puzzle line by line. It knows what an expression may use so far.
type composer struct {
	writer
	isGrid bool
	source strings.Builder

	// Expressions of each type. In one, # stands for any cell, and @ for any integer.
	integers, cells, lists, arrays []string

	names int // how many have been made up
	loops int // around the expression being written
}

func (c *composer) line(format string, args ...any) { fmt.Fprintf(&c.source, format+"\n", args...) }

func (c *composer) newName(prefix string) string {
	c.names++
	return fmt.Sprint(prefix, c.names)
}

// header reads m links between cells, and a value h for each cell.
func (c *composer) header() {
	c.line("read n in 1..9, m in 0..99")
	promise := c.mostly(4, "", " if h[i, j] <= 1 + i", " if j == 1 or h[i, j] != h[i, j - 1]", " if 2/h[i, j]")
	if c.isGrid {
		c.line("cells r in 0..1, c in 1..n")
		c.line("read h[i in 0..1, j in 1..n] in 0..9%s", promise)
	} else {
		c.line("cells 1..n")
		c.line("read h[j in 1..n] in 0..9%s", strings.NewReplacer("i, ", "", "+ i", "+ j").Replace(promise))
	}
	c.line("read u[i] in cells, v[i] in cells, w[i] in -9..9 for i in 1..m%s",
		c.mostly(6, "", " if u[i] != v[i]", " if i == 1 or w[i - 1] <= w[i] + 4"))
	c.line("read s in cells, t in cells")
	c.integers = []string{"0", "1", "2", "3", "n", "h[#]"}
	c.cells = []string{"s", "t"}
	c.lists = []string{"w"}
	c.arrays = []string{"h"}
}

func (c *composer) input() string {
	n := 1 + c.IntN(pick(c.writer, 3, 7))
	layers := 1
	cell := func() string { return fmt.Sprint(1 + c.IntN(n)) }
	if c.isGrid {
		n = 1 + n/2
		layers = 2
		cell = func() string { return fmt.Sprint(c.IntN(2), 1+c.IntN(n)) }
	}
	m := pick(c.writer, c.IntN(5), 8+c.IntN(5)) // a filter is indexed from 8 rows on
	leastWeight := pick(c.writer, -3, -1, 0, 1)
	input := fmt.Sprintln(n, m) + c.rows(layers, n, " ", "01123")
	for range m {
		input += fmt.Sprintln(cell(), cell(), leastWeight+c.IntN(6))
	}
	return input + fmt.Sprintln(cell(), cell())
}

// A shape says what a search that has been written may be asked.
type shape struct{ hasGoal, hasRegions, isSigned, isPlain bool }

// search writes the lines of a search.
func (c *composer) search(starts ...string) (s shape) {
	objective := c.mostly(3, "", "minimize signed sum", "maximize sum", "minimize max", "maximize min")
	c.line("%s", objective)
	s.isSigned = strings.HasSuffix(objective, "sum")
	s.isPlain = objective == ""
	s.hasRegions = true
	var state string
	if c.oneIn(5) {
		state = c.newName("b")
		c.line("state %s in 0..2 = %s", state, c.mostly(4, "0", "1"))
		s.hasRegions = false
	}
	for range 1 + c.IntN(2) {
		move := c.move(s)
		if state != "" {
			move += pick(c.writer, "", fmt.Sprintf(" set %[1]s = %[1]s + 1", state), " set "+state+" = h[y]")
		}
		if s.isPlain && c.oneIn(10) {
			move += " before " + pick(c.writer, c.arrays...) + "[y] + 2"
			s.hasRegions = false
		}
		c.line("move %s", c.fill(move, 0))
	}
	c.line("from %s", c.mostly(4, pick(c.writer, starts...), "any h[x]", "any 1", "any "+c.atHere(1)))
	if s.isPlain && c.oneIn(6) {
		c.line("within %s", c.integer(0))
		s.hasRegions = false
	}
	if s.hasGoal = c.oneIn(2); s.hasGoal {
		c.line("to %s", c.mostly(3, pick(c.writer, c.cells...), "any h[x] == 1", "any "+c.atHere(1)))
	}
	return s
}

// atHere returns an integer that may use x.
func (c *composer) atHere(depth int) string {
	defer c.declare(&c.cells, "x", "x", "x")()
	return "h[x] - h[x] + " + c.integer(depth)
}

func (c *composer) move(s shape) string {
	forward := "x + 1"
	if c.isGrid {
		forward = "x + d for d in [(0, 1), (1, 0)]"
	}
	move := pick(c.writer,
		"u[k] -> v[k] for k in 1..m", "u[k] -> v[k] for k in 1..m", "u[k] <-> v[k] for k in 1..m",
		"v[k] <-> u[k + 1] for k in 1..m", "s <-> t", forward, forward, "x + d for d in sides",
		"q for q in unique([v[k] for k in 1..m if u[k] == x])", "q for q in sorted([s, t, x])",
	)
	if c.oneIn(3) {
		restore := c.declare(&c.cells, "x", "y")
		move += " if " + c.integer(2)
		restore()
	}
	price := pick(c.writer, "1", "h[y]", "h[x] - 1", "2", c.integer(0))
	if strings.Contains(move, "] for k in 1..m") && !strings.HasPrefix(move, "q") {
		price = c.mostly(3, "w[k]", price)
	}
	if !s.isSigned && !c.oneIn(12) {
		price = "abs(" + price + ")"
	}
	return move + " cost " + price
}

func (c *composer) namedSearch() {
	name := c.newName("f")
	call := name
	starts := c.cells
	restore := func() {}
	switch c.IntN(5) {
	case 0:
		c.line("search %s", name)
	case 1:
		c.line("search %s(level in %s)", name, pick(c.writer, "0..3", "-9..99", "w", "h"))
		call += "(@)"
		restore = c.declare(&c.integers, "level", "level", "level")
	case 2:
		c.line("search %s(p in cells, level in 0..h[p] + 2)", name)
		call += "(#, @)"
		starts = []string{"p"}
		restore = c.declare(&c.integers, "level", "level")
	default:
		c.line("search %s(p in %s)", name, c.mostly(6, "cells", "u"))
		call += "(#)"
		starts = []string{"p"}
	}
	s := c.search(starts...)
	restore()
	c.line("end")

	// A search that is asked little takes other paths than one that is asked everything.
	offer := func(to *[]string, word string) {
		if c.oneIn(2) {
			*to = append(*to, call+word, call+word)
		}
	}
	offer(&c.arrays, "")
	offer(&c.arrays, ".reach")
	offer(&c.integers, ".reached")
	if s.hasGoal {
		offer(&c.integers, ".cost")
	}
	if s.hasRegions && c.oneIn(2) {
		offer(&c.integers, ".regions")
		offer(&c.lists, ".sizes")
		offer(&c.arrays, ".region")
	}
}

// function defines one that returns a list. It has one loop, which counts wherever it is called.
func (c *composer) function() {
	c.line("let around1(z) = %s", pick(c.writer,
		"[w[o] for o in 1..m if u[o] == z]", "[h[z + o] for o in sides if z + o in cells]", "[h[z], h[s], 1]"))
	c.lists = append(c.lists, "around1(#)")
}

func (c *composer) mainSearch() {
	s := c.search("s")
	if s.isSigned && !c.oneIn(6) {
		c.line(`endless "endless", n`)
	}
	c.integers = append(c.integers, "reached")
	c.arrays = append(c.arrays, "costs", "reach")
	if s.hasRegions && c.oneIn(3) {
		c.integers = append(c.integers, "regions")
		c.lists = append(c.lists, "sizes")
		c.arrays = append(c.arrays, "region")
	}
	if s.hasGoal {
		c.line("print cost")
		c.line("%s", c.mostly(3, "", "print route", "print moves", "print len(route)", "print route[1], len(moves)"))
	}
}

func (c *composer) print() {
	joint := c.mostly(4, "", " joined lines", ` joined ","`)
	switch c.IntN(6) {
	case 0:
		c.line("print %s, %s", c.integer(3), c.integer(2))
	case 1:
		c.line("print %s%s", c.comprehension(2, c.text), joint)
	case 2:
		c.line("print %s%s", c.comprehension(2, c.point), joint)
	default:
		c.line("print %s%s", c.comprehension(3, c.integer), joint)
	}
}
