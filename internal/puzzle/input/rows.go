package input

import (
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
)

// Rows reads rows into their columns.
func (r *Reader) Rows(rows *Rows) error {
	count := rows.Indexes.Size()
	if count == 0 && r.mayBlock() {
		return nil
	}
	var names []string
	var widths []int
	for _, f := range rows.Fields {
		if f.Axis == 0 {
			names = append(names, f.Name)
			widths = append(widths, f.width())
		}
	}
	hasText := slices.ContainsFunc(rows.Fields, func(f Field) bool { return f.Charset != "" })
	if !hasText && count > 0 {
		if err := r.skipColumnNames(names); err != nil {
			return err
		}
	}
	if !hasText || r.list != nil {
		isList, err := r.readAhead(rows.Fields[0])
		if err != nil {
			return err
		}
		if isList {
			return r.rowsFromList(rows, widths)
		}
	}
	rr := rowReader{Reader: r, rows: rows, capacity: r.capacity(count, leastValueSize*len(rows.Fields))}
	canScan := !hasText && rows.Bounds == nil
	return rr.readAll(canScan)
}

// rowsFromList takes the rows from the list that was read ahead, such as [[1, 2], [2, 3]].
func (r *Reader) rowsFromList(rows *Rows, widths []int) error {
	first := rows.Fields[0]
	l, err := r.takeList(first, min(len(rows.Fields), 2), rows.Indexes.Size())
	if err != nil {
		return err
	}
	columns, refusal := l.Split(r.meter, first.Name, widths)
	if refusal != nil {
		return r.explained(refusal)
	}
	var byField []*Literal
	for i, width := range widths {
		byField = append(byField, slices.Repeat(columns[i:i+1], width)...)
	}
	return r.explained(rows.Fill(r.meter, byField))
}

// A rowReader reads values in the order of the input, and appends each to its column.
type rowReader struct {
	*Reader
	rows     *Rows
	capacity int   // to allocate for each column
	stored   int64 // values so far, in all columns

	// The batch being stored, by column.
	parts   [][]int32
	extents []arith.Range
}

// Rows are the lines that hold one value of each column.
type Rows struct {
	Indexes arith.Range
	Fields  []Field
	Columns []*array.Array // one for each field: empty, for a source to fill row by row
	// Bounds, if set, gives the bounds of a field in one row. It may look at all
	// the values that come before.
	Bounds func(row int64, field int) arith.Range
}

// FieldAt returns a field as it is in one row.
func (r *Rows) FieldAt(row int64, i int) Field {
	f := r.Fields[i]
	if r.Bounds != nil && f.Charset == "" {
		f.Bounds = r.Bounds(row, i)
	}
	return f
}

func (r *rowReader) readAll(canScan bool) error {
	width := int64(len(r.rows.Fields))
	total, fits := arith.Mul(r.rows.Indexes.Size(), width)
	if !fits {
		total = math.MaxInt64
	}
	r.parts = make([][]int32, width)
	r.extents = make([]arith.Range, width)

	var lexUntil int64 // after a batch is refused, the lexer finds the value that was to blame
	take := func(b Batch) bool {
		if !r.store(b) {
			lexUntil = r.stored + int64(b.Len())
			return false
		}
		return true
	}
	for r.stored < total {
		row := r.rows.Indexes.Lo + r.stored/width
		column := int(r.stored % width)
		v, err := r.value(r.rows.FieldAt(row, column), row)
		if err != nil {
			return err
		}
		array.Append(r.meter, r.rows.Columns[column], []int64{v}, arith.Point(v), r.capacity)
		r.stored++
		if canScan && r.stored >= lexUntil {
			r.scanClean(total-r.stored, false, arith.Range{Lo: math.MinInt32, Hi: math.MaxInt32}, take)
		}
	}
	return nil
}

// store appends a batch of 32-bit values to the columns, if all of it is within bounds.
func (r *rowReader) store(b Batch) bool {
	width := len(r.rows.Fields)
	nextColumn := int(r.stored % int64(width))
	for column, f := range r.rows.Fields {
		first := (column + width - nextColumn) % width
		part := appendEveryNth(r.parts[column][:0], b.Narrow, first, width)
		part = appendEveryNth(part, b.Wide, first, width)
		r.parts[column] = part
		r.extents[column] = array.Extent(part)
		allowed := f.Bounds
		if r.rows.Columns[column].Values.Hi > allowed.Hi { // a size limit, which was reported
			allowed.Hi = math.MaxInt64
		}
		if !allowed.Covers(r.extents[column]) {
			return false
		}
	}
	for column, part := range r.parts {
		array.Append(r.meter, r.rows.Columns[column], part, r.extents[column], r.capacity)
	}
	r.stored += int64(b.Len())
	return true
}

func appendEveryNth[T int32 | int64](dst []int32, values []T, first, step int) []int32 {
	for i := first; i < len(values); i += step {
		dst = append(dst, int32(values[i]))
	}
	return dst
}
