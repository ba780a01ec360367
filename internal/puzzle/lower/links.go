package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// ofLinks lowers connected(u, v) and acyclic(u, v). They are undefined if the lists differ in length.
func (ev *Evaluator) ofLinks(e *syntax.Expr) *expr.Expr {
	test := isAcyclic
	if e.Kind == syntax.Connected {
		cells := ev.Cells()
		test = func(m *limit.Meter, tails, heads *snapshot) bool { return joinsAll(m, cells, tails, heads) }
	}
	from := ev.whole(e.Args[0])
	to := ev.whole(e.Args[1])
	return ev.ofWhole(from, to.reads, func(env *expr.Env, tails *snapshot) (int64, expr.Outcome) {
		heads, outcome := to.get(env)
		if outcome != expr.OK {
			return 0, outcome
		}
		if tails.len() != heads.len() {
			return 0, expr.Undefined
		}
		defer releaseTo(env.Meter, env.Meter.Held())
		return arith.Truth(test(env.Meter, tails, heads)), expr.OK
	})
}

// joinsAll reports whether some links join all the cells, by union-find. A link with an end
// outside the cells does not exist, as such a move does not.
func joinsAll(m *limit.Meter, cells arith.Box, tails, heads *snapshot) bool {
	parts := cells.Size()
	if parts-1 > int64(tails.len()) { // so memory follows the links, and never the cells
		return false
	}
	parent := limit.Make[int32](m, parts)
	for i := range parent {
		parent[i] = int32(i)
	}
	root := func(t tuple) int32 {
		at := int32(cells.Number(t[:]))
		for parent[at] != at {
			parent[at] = parent[parent[at]]
			at = parent[at]
		}
		return at
	}
	for i := range tails.len() {
		m.Tick(1)
		tail, head := tails.nth(i), heads.nth(i)
		if !cells.Has(tail[:]) || !cells.Has(head[:]) {
			continue
		}
		if a, b := root(tail), root(head); a != b {
			parent[a] = b
			parts--
		}
	}
	return parts == 1
}

// isAcyclic reports whether some one-way links have no cycle, by Kahn's algorithm: it takes away
// the links from an end that none leads to, and a cycle is what is left.
func isAcyclic(m *limit.Meter, tails, heads *snapshot) bool {
	const none = -1
	links := tails.len()
	ends := newNumbering(m, tails, heads)
	for i := range links {
		ends.add(tails.nth(i))
		ends.add(heads.nth(i))
	}
	incoming := limit.Make[int32](m, ends.count)
	first := limit.Make[int32](m, ends.count)  // the links from an end are a linked list
	next := limit.Make[int32](m, int64(links)) // which this continues
	for end := range first {
		first[end] = none
	}
	for i := range links {
		m.Tick(1)
		tail, _ := ends.find(tails.nth(i))
		head, _ := ends.find(heads.nth(i))
		incoming[head]++
		next[i] = first[tail]
		first[tail] = int32(i)
	}
	free := limit.Make[int32](m, ends.count)[:0]
	for end, count := range incoming {
		if count == 0 {
			free = append(free, int32(end))
		}
	}
	for done := 0; done < len(free); done++ {
		for i := first[free[done]]; i != none; i = next[i] {
			m.Tick(1)
			head, _ := ends.find(heads.nth(int(i)))
			incoming[head]--
			if incoming[head] == 0 {
				free = append(free, int32(head))
			}
		}
	}
	return int64(len(free)) == ends.count
}
