package input

import (
	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
)

// A list is a bracketed array. It may be read before its bounds are known, so
// it remembers where its extremes are.
type list struct {
	destination
	place           Place
	least, greatest element
}

type element struct {
	token
	offset int64
}

// ListLength reports whether a bracketed list comes next, and its length. It
// keeps the list for the Array call that reads the array called name.
func (r *Reader) ListLength(name string) (length int64, isList bool, err error) {
	if r.list == nil {
		if t, err := r.peek(); err != nil || t.kind != openList {
			return 0, false, err
		}
		if r.list, err = r.readList(name); err != nil {
			return 0, false, err
		}
	}
	return int64(r.list.Len()), true, nil
}

func (r *Reader) readList(name string) (*list, error) {
	open, err := r.take(name)
	l := &list{destination: destination{Array: array.New(0)}, place: open.place}
	for err == nil {
		var t token
		switch t, err = r.take(name); {
		case err != nil:
		case t.kind == closeList:
			return l, nil
		case t.kind != integer:
			err = r.fault(open.place, "this bracket is never closed")
		default:
			if t.value < l.Values.Lo || l.Len() == 0 {
				l.least = element{t, int64(l.Len())}
			}
			if t.value > l.Values.Hi || l.Len() == 0 {
				l.greatest = element{t, int64(l.Len())}
			}
			l.add(r, t.value)
		}
	}
	return nil, err
}

func (r *Reader) takeList(f Field, indexes arith.Range) (*array.Array, error) {
	l := r.list
	r.list = nil
	if int64(l.Len()) != indexes.Size() {
		return nil, r.wrongLength(l.place, f, indexes.Size(), l.Len())
	}
	if l.First = indexes.Lo; l.Len() == 0 {
		return l.Array, nil
	}
	for _, e := range []element{l.least, l.greatest} {
		if why := f.CheckAt(l.First+e.offset, e.value); why != "" {
			return nil, r.fault(e.place, "%s", why)
		}
	}
	return l.Array, nil
}
