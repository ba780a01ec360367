package lower

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
)

// A numbering gives the different values of some lists the numbers from 0, in the order that they are added.
type numbering struct {
	box    arith.Box       // holds them all
	table  *expr.Table     // 1 + the number, by the value's place in the box
	hashed map[tuple]int64 // the same, if the box is too large for that
	count  int64
	isLine bool // the values are integers, or points whose other coordinates are 0
}

// newNumbering returns an empty numbering, with room for the elements of some lists.
func newNumbering(m *limit.Meter, lists ...*snapshot) *numbering {
	n := &numbering{box: make(arith.Box, len(tuple{}))}
	var total int64
	include := func(t tuple) {
		for axis, v := range t {
			if total == 0 {
				n.box[axis] = arith.Point(v)
			}
			n.box[axis] = n.box[axis].Including(v)
		}
	}
	for _, s := range lists {
		m.Tick(s.len())
		corners := s.tuples
		if s.list != nil && s.len() > 0 {
			corners = s.list.corners()
		}
		for _, t := range corners {
			include(t)
			total++
		}
		total += int64(s.len() - len(corners))
	}
	n.isLine = n.box[1:].Size() == 1 && n.box[1:].Has(make([]int64, len(tuple{})))
	// A table is always dense for a small box, which would cost a short list far more than its length.
	const sparsest = 16
	if size := n.box.Size(); size <= MaxNodes && size <= sparsest*total {
		n.table = expr.NewTable(m, arith.Range{Hi: size - 1}, total)
		return n
	}
	const entrySize = 64 // bytes in the map, with its spare room
	m.Hold(total, entrySize)
	n.hashed = make(map[tuple]int64, total)
	return n
}

// add returns the number of an element of the lists, and whether it had none before.
func (n *numbering) add(t tuple) (number int64, isNew bool) {
	if number, known := n.find(t); known {
		return number, false
	}
	n.count++
	if n.table != nil {
		n.table.Set(n.box.Number(t[:]), n.count)
	} else {
		n.hashed[t] = n.count
	}
	return n.count - 1, true
}

// find returns the number of any value, if it has one.
func (n *numbering) find(t tuple) (number int64, known bool) {
	switch {
	case n.table == nil:
		number = n.hashed[t]
	case n.isLine && t == tuple{t[0]} && n.box[0].Has(t[0]):
		number = n.table.At(t[0] - n.box[0].Lo)
	case n.box.Has(t[:]):
		number = n.table.At(n.box.Number(t[:]))
	}
	return number - 1, number > 0
}
