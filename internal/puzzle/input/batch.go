package input

import (
	"bytes"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
)

// batchSize keeps a scanner's output in the level-1 cache.
const batchSize = 4096

// A Batch is some values in a row, in one of two widths. It is valid until the
// reader reads on.
type Batch struct {
	Narrow []int32
	Wide   []int64
	Extent arith.Range
}

// Len returns the number of values.
func (b Batch) Len() int { return len(b.Narrow) + len(b.Wide) }

// AppendTo adds the values to an array that will have about capacity in all.
func (b Batch) AppendTo(m *limit.Meter, a *array.Array, capacity int) {
	array.Append(m, a, b.Narrow, b.Extent, capacity)
	array.Append(m, a, b.Wide, b.Extent, capacity)
}

func (r *Reader) makeRoom(values int64) {
	if size := int(min(values, batchSize)); size > len(r.wide) {
		r.narrow, r.wide = make([]int32, size), make([]int64, size)
	}
}

func (r *Reader) single(v int64) Batch {
	r.makeRoom(1)
	r.wide[0] = v
	return Batch{Wide: r.wide[:1], Extent: arith.Point(v)}
}

// scanClean takes up to left values with the batch scanners, from just after a
// number, and returns how many. take returns how many values of a batch it kept:
// all, or none.
//
// It stops at anything that is not clean and allowed, which the lexer then reads
// or reports; so the scanners themselves have no errors to agree on.
func (r *Reader) scanClean(left int64, oneLine bool, allowed arith.Range, take func(Batch) int) (taken int64) {
	r.makeRoom(left)
	for taken < left && len(r.ahead) == 0 && len(r.unread()) > 0 && isSpace(r.unread()[0]) {
		size, buf := min(left-taken, batchSize), r.buf
		if oneLine {
			buf = buf[:r.pos+lineLength(r.unread())]
		}
		found := scanNarrow(buf, r.pos, r.narrow[:size], r.options.Portable)
		b, length, spacesOnly := Batch{
			Narrow: found.values,
			Extent: array.Extent(found.values),
		}, found.length, found.spacesOnly
		if b.Len() == 0 || !allowed.Covers(b.Extent) {
			found := scanPortable(buf[r.pos:], r.wide[:size], allowed)
			b, length, spacesOnly = Batch{Wide: found.values, Extent: array.Extent(found.values)}, found.length, oneLine
		}
		if b.Len() == 0 || take(b) == 0 {
			break
		}
		r.advanceClean(length, spacesOnly)
		r.values += int64(b.Len())
		r.meter.Tick(b.Len())
		taken += int64(b.Len())
	}
	return taken
}

// scanNarrow uses the fastest scanner that takes anything.
func scanNarrow(buf []byte, pos int, out []int32, portable bool) (found scanned[int32]) {
	if !portable {
		found = scanVector(buf, pos, out)
	}
	if found.values == nil {
		found = scanWords(buf, pos, out)
	}
	return found
}

// lineLength returns the bytes up to and with the next line end, or as many as a batch can take.
func lineLength(text []byte) int {
	text = text[:min(len(text), 8*batchSize)]
	for _, lineEnd := range []byte{'\n', '\r'} {
		if i := bytes.IndexByte(text, lineEnd); i >= 0 {
			text = text[:i+1]
		}
	}
	return len(text)
}
