package term

// A Style is what an output can show. Colour only ever repeats what the words say.
type Style struct {
	Columns int
	Colour  bool
}

// Bold returns s in bold.
func (st Style) Bold(s string) string { return st.paint("1", s) }

// Good returns s in green.
func (st Style) Good(s string) string { return st.paint("32", s) }

// Bad returns s in red.
func (st Style) Bad(s string) string { return st.paint("1;31", s) }

func (st Style) paint(code, s string) string {
	if !st.Colour || s == "" {
		return s
	}
	return "\x1b[" + code + "m" + s + "\x1b[0m"
}
