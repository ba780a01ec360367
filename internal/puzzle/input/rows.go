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
	if count == 0 && r.list == nil && r.options.Complete != nil {
		return nil
	}
	var names []string
	var widths []int
	for _, f := range rows.Fields {
		if f.Axis == 0 {
			names, widths = append(names, f.Name), append(widths, max(f.Axes, 1))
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
	d := dealer{Reader: r, rows: rows, capacity: r.capacity(count, 2*len(rows.Fields))}
	return d.readAll(!hasText && rows.Bounds == nil)
}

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

// A dealer deals the values of rows out to their columns, in turn.
type dealer struct {
	*Reader
	rows     *Rows
	capacity int
	dealt    int64
	hands    [][]int32 // scratch, for each column
	extents  []arith.Range
}

func (d *dealer) readAll(canScan bool) error {
	width := int64(len(d.rows.Fields))
	total, fits := arith.Mul(d.rows.Indexes.Size(), width)
	if !fits {
		total = math.MaxInt64
	}
	d.hands, d.extents = make([][]int32, width), make([]arith.Range, width)
	lexUntil := int64(0) // after a batch is refused, the lexer finds the value that was to blame
	for d.dealt < total {
		row, column := d.rows.Indexes.Lo+d.dealt/width, int(d.dealt%width)
		v, err := d.value(d.rows.FieldAt(row, column), row)
		if err != nil {
			return err
		}
		array.Append(d.meter, d.rows.Columns[column], []int64{v}, arith.Point(v), d.capacity)
		d.dealt++
		if !canScan || d.dealt < lexUntil {
			continue
		}
		d.scanClean(total-d.dealt, false, arith.Range{Lo: math.MinInt32, Hi: math.MaxInt32}, func(b Batch) int {
			if !d.deal(b) {
				lexUntil = d.dealt + int64(b.Len())
				return 0
			}
			return b.Len()
		})
	}
	return nil
}

// deal stores a batch if all of it is within bounds.
func (d *dealer) deal(b Batch) bool {
	width := len(d.rows.Fields)
	for column, f := range d.rows.Fields {
		first := (column + width - int(d.dealt%int64(width))) % width
		d.hands[column] = everyNth(everyNth(d.hands[column][:0], b.Narrow, first, width), b.Wide, first, width)
		d.extents[column] = array.Extent(d.hands[column])
		allowed := f.Bounds
		if d.rows.Columns[column].Values.Hi > allowed.Hi { // a size limit, which was reported
			allowed.Hi = math.MaxInt64
		}
		if !allowed.Covers(d.extents[column]) {
			return false
		}
	}
	for column, hand := range d.hands {
		array.Append(d.meter, d.rows.Columns[column], hand, d.extents[column], d.capacity)
	}
	d.dealt += int64(b.Len())
	return true
}

func everyNth[T int32 | int64](hand []int32, values []T, first, step int) []int32 {
	for i := first; i < len(values); i += step {
		hand = append(hand, int32(values[i]))
	}
	return hand
}
