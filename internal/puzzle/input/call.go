package input

import "strings"

// An Argument is one parameter of a puzzle's function.
type Argument struct {
	Field
	IsList bool
}

// Arguments reads the input as a call of a function, if it has a list in it.
// Otherwise it reads nothing, and returns nil.
func (r *Reader) Arguments(args []Argument) (literals []*Literal, err error) {
	isCall, err := r.startsCall(args)
	if !isCall || err != nil {
		return nil, err
	}
	var order []string
	for _, arg := range args {
		order = append(order, arg.Name)
	}
	r.options.Names = order
	for _, arg := range args {
		l, err := r.literal(arg.Field)
		if err != nil {
			return nil, err
		}
		literals = append(literals, l)
	}
	return literals, nil
}

// startsCall reports whether a list or a string comes first, or soon after an integer that is an argument.
func (r *Reader) startsCall(args []Argument) (bool, error) {
	if len(args) == 0 || r.options.FirstCharset != "" && !r.startsWithQuote() {
		return false, nil
	}
	r.wantsText = args[0].Charset != ""
	first, err := r.peek()
	r.wantsText = false
	if err != nil || first.kind != integer {
		return first.kind == openList || first.kind == quoted, err
	}
	if args[0].IsList {
		return false, nil
	}
	rest := r.window()
	at := strings.IndexAny(rest, `["`)
	isText := at >= 0 && rest[at] == '"' && r.options.HasText
	isList := at >= 0 && rest[at] == '[' && !isOutputHeading(rest[at:])
	return isText || isList, nil
}

func (r *Reader) startsWithQuote() bool {
	hasData, _ := r.start() // an error comes again with the first value
	return hasData && (startsWithText(r.foldedLine()) || opensObject(r.window()))
}

// Upcoming returns the next n values without taking them, or nil unless they are integers with no names.
func (r *Reader) Upcoming(n int) (values []int64, err error) {
	for i := range n {
		t, err := r.peekAt(i)
		if err != nil || t.kind != integer || t.name != "" || r.columns.names != nil {
			return nil, err
		}
		values = append(values, t.value)
	}
	return values, nil
}

// Skip takes values that Upcoming has returned.
func (r *Reader) Skip(n int) {
	r.ahead = r.ahead[n:]
	r.values += int64(n)
}
