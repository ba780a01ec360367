package naive

import (
	"fmt"
	"math/big"
	"slices"
)

// A value is an integer (a tuple of one), a point, a text or a list. nil is undefined.
type value struct {
	tuple []*big.Int
	text  string // of a text or a character, as it prints
	list  []*value
	shape [][]*big.Int // of an array or a list over one: each index's values
	rows  []int        // of a list with two loops, or a list over one: the length of each row
}

func integer(v *big.Int) *value {
	if v == nil {
		return nil
	}
	return &value{tuple: []*big.Int{v}}
}

func small[T int | int64](v T) *value { return integer(big.NewInt(int64(v))) }

func (v *value) key() string { return fmt.Sprint(v.tuple) }

// holds reports whether v is defined and true.
func (v *value) holds() bool { return v != nil && v.tuple[0].Sign() != 0 }

func compare(a, b *value) int         { return slices.CompareFunc(a.tuple, b.tuple, (*big.Int).Cmp) }
func (v *value) equals(w *value) bool { return compare(v, w) == 0 }

func count(list []*value, v *value) (n int) {
	for _, element := range list {
		if element.equals(v) {
			n++
		}
	}
	return n
}

// joined returns one point with the coordinates of all the parts.
func joined(parts []*value) *value {
	point := &value{}
	for _, part := range parts {
		point.tuple = append(point.tuple, part.tuple...)
	}
	return point
}

// element returns nil for an index outside the array.
func element(array, index *value) *value {
	position := 0
	for axis, indexes := range array.shape {
		at := slices.IndexFunc(indexes, func(i *big.Int) bool { return i.Cmp(index.tuple[axis]) == 0 })
		if at < 0 {
			return nil
		}
		position = position*len(indexes) + at
	}
	return array.list[position]
}

func span(lo, hi *value) (all []*big.Int) {
	for v := lo.tuple[0]; v.Cmp(hi.tuple[0]) <= 0; v = new(big.Int).Add(v, big.NewInt(1)) {
		all = append(all, v)
	}
	return all
}

// points returns every point with its coordinates in some ranges, the last fastest.
func points(axes [][]*big.Int) (all []*value) {
	if len(axes) == 0 {
		return []*value{{}}
	}
	for _, head := range points(axes[:len(axes)-1]) {
		for _, v := range axes[len(axes)-1] {
			all = append(all, joined([]*value{head, integer(v)}))
		}
	}
	return all
}
