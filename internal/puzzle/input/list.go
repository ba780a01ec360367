package input

// maxNesting is four indexes, with a string for each character.
const maxNesting = 5

// ListShape returns the lengths of the bracketed list that comes next, in place
// of an integer that was left out, or nil if none does. It keeps the list for
// the call that reads the field. isNext says that no other array is read before it.
func (r *Reader) ListShape(_ string, next Field, indexes int, isNext bool) ([]int64, error) {
	if !isNext {
		return nil, nil
	}
	isList, err := r.readAhead(next)
	if !isList || err != nil {
		return nil, err
	}
	if shape := r.list.Shape(indexes); shape != nil || indexes > 1 {
		return shape, nil
	}
	return r.list.Lengths[:1], nil // rows
}

// readAhead reads a list into r.list, if one comes next.
func (r *Reader) readAhead(f Field) (isList bool, err error) {
	if r.list != nil {
		return true, nil
	}
	if t, err := r.peek(); err != nil || t.kind != openList {
		return false, err
	}
	r.list, err = r.literal(f)
	return err == nil, err
}

// takeList returns the list that was read ahead. One that has too few indexes is
// the first of count such, as when each row of a grid is a list on its own line.
func (r *Reader) takeList(f Field, indexes int, count int64) (*Literal, error) {
	l := r.list
	r.list = nil
	if len(l.Lengths) != indexes-1 || l.Values.Len() == 0 {
		return l, nil
	}
	l.Lengths = append([]int64{unknownLength}, l.Lengths...)
	rows := int64(1)
	for ; rows < count; rows++ {
		if t, err := r.peek(); err != nil || t.kind != openList {
			break
		}
		if err := r.nested(l, f, 1, rows+1); err != nil {
			return nil, err
		}
	}
	l.Lengths[0] = rows
	return l, nil
}

// literal reads an integer, a string or a list.
func (r *Reader) literal(f Field) (*Literal, error) {
	r.wantsText = f.Charset != ""
	t, err := r.peek()
	if err != nil {
		return nil, err
	}
	if t.kind == end {
		return nil, r.ended(t.place, f.Title())
	}
	l := NewLiteral()
	l.place = t.place
	return l, r.nested(l, f, 0, 1)
}

// nested reads one element of a literal. It is the given row of its list, and is inside depth lists.
func (r *Reader) nested(l *Literal, f Field, depth int, row int64) error {
	r.wantsText = f.Charset != ""
	defer func() { r.wantsText = r.wantsText && depth > 0 && r.depth > 0 }() // only until the outermost list ends
	t, err := r.take(f.Name)
	var length int64
	switch {
	case err != nil:
		return err
	case t.kind == closeList:
		return r.refuse(t.place, "this bracket was never opened", "이 괄호는 열린 적이 없습니다")
	case depth > maxNesting || !l.nestsEvenly(depth, t.kind == integer):
		return r.refuse(t.place, "the lists of %s are not nested evenly", "%s의 리스트가 고르게 중첩되어 있지 않습니다", f.Name)
	case t.kind == integer:
		return r.addInteger(l, f, t, depth)
	case t.kind == quoted:
		length = r.addText(l, f, t, depth)
	case t.kind == openList:
		if length, err = r.elements(l, f, t, depth); err != nil {
			return err
		}
	}
	if why := l.EndList(f.Name, depth, row, length); why != nil {
		return r.because(t.place, *why)
	}
	return nil
}

// elements reads the rest of the list that a bracket opens, and returns its length.
func (r *Reader) elements(l *Literal, f Field, open token, depth int) (length int64, err error) {
	for {
		next, err := r.peek()
		switch {
		case err != nil:
			return 0, err
		case next.kind == end:
			return 0, r.neverClosed(open.place)
		case next.kind == closeList:
			_, err = r.take(f.Name)
			return length, err
		}
		length++
		if err := r.nested(l, f, depth+1, length); err != nil {
			return 0, err
		}
	}
}

// addText adds a string as the list of its characters, and returns its length.
func (r *Reader) addText(l *Literal, f Field, t token, depth int) (length int64) {
	for _, c := range t.text {
		l.add(r.meter, f.character(c), t.place)
		length++
	}
	r.values += length
	l.leafDepth = depth + 1
	return length
}

// addInteger adds an integer. In a field of characters, one digit stands for that character.
func (r *Reader) addInteger(l *Literal, f Field, t token, depth int) error {
	if f.Charset != "" && (t.digits > 1 || t.value < 0) {
		return r.refuse(t.place, "%s holds characters: write a row in quotes, as in \"0110\"",
			"%s에는 문자가 들어갑니다. 한 행은 \"0110\"처럼 따옴표로 감싸세요", f.Name)
	}
	if f.Charset != "" {
		t.value += '0'
	}
	l.add(r.meter, t.value, t.place)
	l.leafDepth = depth
	return nil
}
