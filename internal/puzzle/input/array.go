package input

import (
	"fmt"
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/term"
)

// batchSize keeps a scanner's output in the level-1 cache.
const batchSize = 4096

// Array reads the values at the given indexes. Memory follows the bytes that
// are there, never the length that the input claims.
func (r *Reader) Array(f Field, indexes arith.Range) (*array.Array, error) {
	count := indexes.Size()
	if count == 0 && r.list == nil && r.options.Complete != nil {
		return array.New(indexes.Lo), nil
	}
	if _, isList, err := r.ListLength(f.Name); err != nil {
		return nil, err
	} else if isList {
		return r.takeList(f, indexes)
	}
	into := destination{array.New(indexes.Lo), f, int(min(count, r.size/2+1, math.MaxInt))}
	for left := count; left > 0; left = count - int64(into.Len()) {
		t, err := r.take(f.Name)
		switch {
		case err != nil:
			return nil, err
		case t.kind == end && r.values == 0:
			return nil, r.ended(t, fmt.Sprintf("%s, %s in %v", f.Name, term.Count(count, "integer"), f.Bounds))
		case t.kind != integer:
			return nil, r.wrongLength(t.place, f, count, into.Len())
		}
		if why := f.CheckAt(indexes.Lo+int64(into.Len()), t.value); why != "" {
			return nil, r.fault(t.place, "%s", why)
		}
		into.add(r, t.value)
		r.scanClean(&into, left-1)
	}
	return into.Array, nil
}

func (r *Reader) wrongLength(at Place, f Field, needed int64, found int) error {
	return r.fault(at, "%s needs %s and has %s", f.Name, term.Count(needed, "value"), term.Grouped(found))
}

// A destination is an array being filled.
type destination struct {
	*array.Array
	field    Field
	capacity int
}

func (d *destination) add(r *Reader, v int64) {
	array.Append(r.meter, d.Array, []int64{v}, arith.Point(v), d.capacity)
}

// scanClean takes up to left values with the batch scanners, from just after a
// number. It stops at anything that is not clean and in bounds, which the lexer
// then reads or reports; so the scanners themselves have no errors to agree on.
func (r *Reader) scanClean(into *destination, left int64) {
	if size := int(min(left, batchSize)); size > len(r.wide) {
		r.narrow, r.wide = make([]int32, size), make([]int64, size)
	}
	for left > 0 && len(r.unread()) > 0 && isSpace(r.unread()[0]) {
		size, taken := min(left, batchSize), 0
		if !r.options.Portable {
			taken = commit(r, into, scanVector(r.buf, r.pos, r.narrow[:size]))
		}
		if taken == 0 {
			taken = commit(r, into, scanPortable(r.unread(), r.wide[:size], into.allowed()))
		}
		if taken == 0 {
			return
		}
		left -= int64(taken)
	}
}

// commit stores a batch if all of it is allowed, and returns how many it stored.
func commit[T array.Element](r *Reader, into *destination, b batch[T]) int {
	extent := array.Extent(b.values)
	if len(b.values) == 0 || !into.allowed().Covers(extent) {
		return 0
	}
	array.Append(r.meter, into.Array, b.values, extent, into.capacity)
	r.advanceClean(b.length, b.spacesOnly)
	r.values += int64(len(b.values))
	r.meter.Tick(len(b.values))
	return len(b.values)
}

// allowed returns the values that need no word from the lexer. Once it has
// reported one past a size limit, that is all the later ones.
func (d *destination) allowed() arith.Range {
	if d.Values.Hi > d.field.Bounds.Hi {
		return arith.Range{Lo: d.field.Bounds.Lo, Hi: math.MaxInt64}
	}
	return d.field.Bounds
}
