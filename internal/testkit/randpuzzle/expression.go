package randpuzzle

import (
	"fmt"
	"strings"
)

// This file writes the random expressions of a composer. A depth is how many levels one may have.

// declare adds some expressions to those of a type, until the result is called.
func (c *composer) declare(to *[]string, exprs ...string) (restore func()) {
	before := *to
	*to = append(before[:len(before):len(before)], exprs...)
	return func() { *to = before }
}

// fill writes an expression for each mark in a pattern: # is a cell, @ an integer, $ a list of
// integers, & an array over the cells, and ^ a list of points.
func (c *composer) fill(pattern string, depth int) string {
	var text strings.Builder
	for _, r := range pattern {
		switch r {
		case '#':
			text.WriteString(pick(c.writer, c.cells...))
		case '@':
			text.WriteString(c.integer(depth))
		case '$':
			text.WriteString(c.list(depth))
		case '&':
			text.WriteString(c.fill(pick(c.writer, c.arrays...), 0))
		case '^':
			text.WriteString(c.points(depth))
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

// Most of these are always defined, so that a whole output often is.
var integerForms = []string{
	"&[#]", "&[#]", "&[#]", "max(&)", "sum(&)", "count(&, @)", "(find(&, max(&)) == #)",
	"(@ + @)", "(@ - @)", "(@ < @)", "(@ == @)", "(@ and @)", "(@ or @)", "if(@, @, @)", "(7/@)",
	"len($)", "sum($)", "sum($)", "max(0, $)", "min($)", "count($, @)", "(@ in $)", "distinct($)",
	"[@, @, @][1 + @ % 3]", "$[1]", "$[@]", "find($, @)", "find([@, @, 0, 1], @ % 2)",
	"len(unique(^))", "distinct(^)", "((@, @) in ^)", "find(^, (1, 1))", "(# + # in cells)",
	"acyclic(u, v)", "connected(u, v)", "acyclic([@, @, @], [@, @, @])", "acyclic($, $)",
	"connected([#, #, #], [#, #, # + #])",
}

func (c *composer) integer(depth int) string {
	if depth > 0 {
		return c.fill(pick(c.writer, integerForms...), depth-1)
	}
	// An argument of a search may be a call of that search, which ends with probability 1.
	return c.fill(pick(c.writer, c.integers...), 0)
}

// mostLoops leaves room for the one in a function.
const mostLoops = 2

func (c *composer) list(depth int) string {
	switch {
	case depth == 0 || c.oneIn(5):
		return c.fill(pick(c.writer, c.lists...), 0)
	case c.loops < mostLoops && !c.oneIn(3):
		return c.comprehension(depth, c.integer)
	}
	return c.fill(pick(c.writer, "sorted($)", "unique($)", "unique($)", "unique(&)", "[@, @, @]"), depth-1)
}

func (c *composer) points(depth int) string {
	if c.loops < mostLoops && c.oneIn(2) {
		return c.comprehension(depth+1, c.point)
	}
	return c.fill("[(@, @), (1, 1), (@, 1)]", 0)
}

func (c *composer) point(depth int) string { return c.fill("(@, @ % 2)", depth) }

func (c *composer) text(depth int) string {
	form := pick(c.writer, `if(@, "yes", @)`, `if(@, "-", @)`, `["no", "yes", 3][1 + @ % 3]`, `[@, "x"][1 + @ % 2]`)
	return c.fill(form, depth)
}

// comprehension returns a list with one loop or two, and perhaps a filter.
func (c *composer) comprehension(depth int, element func(depth int) string) string {
	outside := struct {
		integers, cells []string
		loops           int
	}{c.integers, c.cells, c.loops}
	defer func() { c.integers, c.cells, c.loops = outside.integers, outside.cells, outside.loops }()

	loops, filter := c.loop(depth - 1)
	if c.loops < mostLoops && c.oneIn(4) {
		var inner string
		inner, filter = c.loop(depth - 1)
		loops += inner
	}
	if filter == "" && c.oneIn(3) {
		filter = c.integer(depth - 1)
	}
	if filter != "" {
		filter = " if " + filter
	}
	return "[" + element(depth-1) + loops + filter + "]"
}

// Filters on row K that can be indexed, or that miss it by a detail.
var rowFilters = []string{
	"u[K] == #", "# == v[K]", "w[K] == @", "# in [u[K], v[K]]", "u[K] == # or v[K] == #", "u[K] == # and @",
	"w[K] > 0 and u[K] == #", "w[K] < @ and v[K] == #", "6/w[K] == @", "w[K] and 6/w[K] == @", "w[K] == 6/@",
	"3/(K - @) and u[K] == #", "(w[K] % 2, h[u[K]]) == (@, @)", "w[K + 1] == @", "w[K] == K - @",
	"w[K] == @ * pow(2, 64)", "w[K] > 9 and w[K] == 1/@",
}

// loop returns ` for NAME in SET`, and a filter that suits it if it has one. It declares the name.
func (c *composer) loop(depth int) (loop, filter string) {
	name := c.newName("e")
	var set string
	switch c.IntN(7) {
	case 0, 1, 2:
		set = "cells"
		c.declare(&c.cells, name, name, name, name)
	case 3, 4:
		set = "1..m"
		if !c.oneIn(4) {
			filter = c.fill(strings.ReplaceAll(pick(c.writer, rowFilters...), "K", name), 0)
		}
		c.declare(&c.cells, "u["+name+"]", "v["+name+"]")
		c.declare(&c.integers, name, "w["+name+"]")
	case 5:
		set = c.fill("@ % 2..@ % 4", 0)
		c.declare(&c.integers, name, name, name)
	default:
		set = c.list(depth)
		c.declare(&c.integers, name, name, name)
	}
	c.loops++
	return fmt.Sprintf(" for %s in %s", name, set), filter
}
