package check

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/term"
)

// tokens is an output in which all white space is alike.
type tokens struct {
	text     string // each token between single spaces
	original string
}

func newTokens(output string) tokens { return tokens{spaced(output), output} }

func spaced(s string) string {
	var text strings.Builder
	text.WriteByte(' ')
	for token := range strings.FieldsSeq(s) {
		text.WriteString(token)
		text.WriteByte(' ')
	}
	return text.String()
}

func (t tokens) ended(at int) bool { return at == len(t.text) }

// tokenAt quotes the token around an offset.
func (t tokens) tokenAt(at int) string {
	at = strings.LastIndexByte(t.text[:at], ' ') + 1
	token, _, _ := strings.Cut(t.text[at:], " ")
	return term.Quote(token)
}

// lineAt quotes the output from the token around an offset to the end of its line.
func (t tokens) lineAt(at int) string {
	before := strings.Count(t.text[1:at], " ")
	for line := range strings.Lines(t.original) {
		words := strings.Fields(line)
		if before < len(words) {
			return term.Quote(strings.Join(words[before:], " "))
		}
		before -= len(words)
	}
	return `""`
}

// match returns where s ends, if the output goes on with it at the given offset,
// and otherwise how far it got. White space in s matches one gap between tokens.
func (t tokens) match(at int, s string) (int, bool) {
	for _, r := range s {
		switch {
		case !unicode.IsSpace(r):
			next, size := utf8.DecodeRuneInString(t.text[at:])
			if next != r || size == 0 {
				return at, false
			}
			at += size
		case t.text[at-1] == ' ':
		case t.text[at] == ' ':
			at++
		default:
			return at, false
		}
	}
	return at, true
}

// integersAt yields each integer that starts at an offset, with its end. One that
// stops inside a run of digits is yielded only if mayTouch is set.
func (t tokens) integersAt(at int, mayTouch bool) iter.Seq2[int64, int] {
	const longest = len("-9223372036854775808")
	return func(yield func(int64, int) bool) {
		for end := at + 1; end < len(t.text) && end <= at+longest && t.text[end-1] != ' '; end++ {
			if !mayTouch && '0' <= t.text[end] && t.text[end] <= '9' {
				continue
			}
			v, err := strconv.ParseInt(t.text[at:end], 10, 64)
			if err == nil && strconv.FormatInt(v, 10) == t.text[at:end] && !yield(v, end) {
				return
			}
		}
	}
}

func countLines(output string) (count int) {
	for line := range strings.Lines(output) {
		if strings.TrimSpace(line) != "" {
			count++
		}
	}
	return count
}
