package input

import (
	"cmp"
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/i18n"
)

// leastValueSize is the fewest bytes that an integer takes, with its gap.
const leastValueSize = 2

// Array reads the values of an array, the last index fastest. Memory follows the
// bytes that are there, never the length that the input claims.
func (r *Reader) Array(f Field, shape arith.Box) (*array.Array, error) {
	values := array.New(0)
	capacity := r.capacity(shape.Size(), leastValueSize)
	whole, err := r.Stream(f, shape, func(b Batch) { b.AppendTo(r.meter, values, capacity) })
	return cmp.Or(whole, values), err
}

// Stream passes an array on in batches, unless it comes as a list or as characters.
// Then it returns it whole.
func (r *Reader) Stream(f Field, shape arith.Box, take func(Batch)) (*array.Array, error) {
	if shape.Size() == 0 && r.mayBlock() {
		return array.New(0), nil
	}
	isList, err := r.arrayIsList(f, shape)
	switch {
	case err != nil:
		return nil, err
	case isList:
		l, err := r.takeList(f, len(shape), shape[0].Size())
		if err != nil {
			return nil, err
		}
		values, refusal := l.Array(f, shape)
		return values, r.explained(refusal)
	case f.Charset != "":
		return r.characters(f, shape)
	}
	return nil, r.integers(f, shape, take)
}

// arrayIsList moves past any label of an array, and reads ahead the list that follows, if one does.
func (r *Reader) arrayIsList(f Field, shape arith.Box) (bool, error) {
	if f.Charset != "" && r.list == nil {
		if opens, err := r.skipToCharacters(f); !opens || err != nil {
			return false, err
		}
	}
	if f.Charset == "" && len(shape) > 1 {
		if err := r.skipColumnNames([]string{f.Name}); err != nil {
			return false, err
		}
	}
	return r.readAhead(f)
}

// capacity returns how many of count values, each of some bytes, the source can hold.
func (r *Reader) capacity(count int64, bytes int) int {
	return int(min(count, r.size/int64(bytes)+1, math.MaxInt))
}

// integers reads the values of an array that is not a list, and passes them on in batches.
func (r *Reader) integers(f Field, shape arith.Box, store func(Batch)) error {
	count := shape.Size()
	isGrid := len(shape) > 1
	lines := lineTally{width: shape[len(shape)-1].Size()}
	allowed := f.Bounds
	keep := func(b Batch) bool {
		store(b)
		return true
	}
	// Each round lexes one value, and scans as many as it can after that.
	for read := int64(0); read < count; {
		t, err := r.take(f.Name)
		switch {
		case err != nil:
			return err
		case t.kind != integer:
			return r.tooFewIntegers(f, shape, t, read, &lines)
		case isGrid && r.lacksGaps(f, t, &lines):
			return r.refuse(t.place, "the values of %s need gaps between them, and this row of %d has none",
				"%s의 값은 띄어 써야 하는데, 이 행의 %d개가 붙어 있습니다", f.Name, lines.width)
		}
		if why := f.checkNth(t.value, shape, int(read)); why != nil {
			return r.because(t.place, *why)
		}
		if t.value > allowed.Hi { // it was reported as past a size limit, so later ones need not be
			allowed.Hi = math.MaxInt64
		}
		store(r.single(t.value))
		read++
		if read == 1 && !isGrid {
			read += r.scanBlocks(count-read, allowed, store)
		}
		scanned := r.scanClean(count-read, isGrid, allowed, keep)
		read += scanned
		lines.add(t.place, 1+scanned)
	}
	if isGrid {
		return r.checkLines(f, shape, &lines)
	}
	return nil
}

// tooFewIntegers returns the error for a token that cuts an array short after some values.
func (r *Reader) tooFewIntegers(f Field, shape arith.Box, t token, read int64, lines *lineTally) error {
	count := shape.Size()
	if t.kind == end && r.values == 0 {
		expected := i18n.T("%s, %s in %v", "%s (%s, 범위 %v)", f.Name, i18n.Count(count, "integer", "정수"), f.Bounds)
		return r.ended(t.place, expected)
	}
	if odd := lines.finish(); len(shape) > 1 && odd.length > 0 {
		return r.wrongRow(f, odd, lines.width)
	}
	return r.because(t.place, wrongLength(f, count, int(read)))
}
