package input

import (
	"bytes"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input/scan"
)

// batchSize keeps a scanner's output in the level-1 cache.
const batchSize = 4096

// A Batch is consecutive values, in one of two widths. It is valid until the
// reader reads on.
type Batch struct {
	Narrow []int32
	Wide   []int64
	Extent arith.Range // the least and greatest value
}

// Len returns the number of values.
func (b Batch) Len() int { return len(b.Narrow) + len(b.Wide) }

// AppendTo adds the values to an array that will have about capacity in all.
func (b Batch) AppendTo(m *limit.Meter, a *array.Array, capacity int) {
	array.Append(m, a, b.Narrow, b.Extent, capacity)
	array.Append(m, a, b.Wide, b.Extent, capacity)
}

// makeRoom sizes the scanners' output, so that a small input allocates little.
func (r *Reader) makeRoom(values int64) {
	if size := int(min(values, batchSize)); size > len(r.wide) {
		r.narrow = limit.Scratch[int32](size)
		r.wide = limit.Scratch[int64](size)
	}
}

// single returns a batch of one value.
func (r *Reader) single(v int64) Batch {
	r.makeRoom(1)
	r.wide[0] = v
	return Batch{Wide: r.wide[:1], Extent: arith.Point(v)}
}

// scanClean takes up to left values with the scanners, from just after a number, and
// returns how many. take reports whether it kept a batch; one that it refuses stays unread.
//
// It stops at anything that is not clean and allowed, which the lexer then reads or reports.
func (r *Reader) scanClean(left int64, oneLine bool, allowed arith.Range, take func(Batch) bool) (taken int64) {
	r.makeRoom(left)
	for taken < left && r.canScan() {
		b, length, spacesOnly := r.scanBatch(min(left-taken, batchSize), oneLine, allowed)
		if b.Len() == 0 || !take(b) {
			break
		}
		r.advanceClean(length, spacesOnly)
		r.values += int64(b.Len())
		r.meter.Tick(b.Len())
		taken += int64(b.Len())
	}
	return taken
}

// canScan reports whether the next value is still in the buffer, after white space.
func (r *Reader) canScan() bool {
	return len(r.ahead) == 0 && len(r.unread()) > 0 && scan.IsSpace(r.unread()[0])
}

// scanBatch returns up to most values, and the length of their text. It does not advance.
func (r *Reader) scanBatch(most int64, oneLine bool, allowed arith.Range) (b Batch, length int, spacesOnly bool) {
	buf := r.buf
	if oneLine {
		buf = buf[:r.pos+lineLength(r.unread())]
	}
	narrow := scan.Narrow(buf, r.pos, r.narrow[:most], r.options.Portable)
	if extent := array.Extent(narrow.Values); len(narrow.Values) > 0 && allowed.Covers(extent) {
		return Batch{Narrow: narrow.Values, Extent: extent}, narrow.Length, narrow.SpacesOnly
	}
	wide := scan.Wide(buf[r.pos:], r.wide[:most], allowed)
	return Batch{Wide: wide.Values, Extent: array.Extent(wide.Values)}, wide.Length, oneLine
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
