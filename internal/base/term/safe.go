package term

import (
	"strconv"
	"strings"
	"unicode"
)

// Safe returns s with everything that could steer a terminal written as an
// escape. The result is one line.
func Safe(s string) string {
	var b strings.Builder
	for _, r := range strings.ToValidUTF8(s, "\ufffd") {
		switch {
		case r == '\t':
			b.WriteByte(' ')
		case unicode.IsGraphic(r):
			b.WriteRune(r)
		default:
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// Short returns a user's text, safe and cut to columns.
func Short(s string, columns int) string { return Cut(Safe(s), columns) }

// Quote returns a short, safe excerpt of s in quotes, for a message.
func Quote(s string) string { return `"` + Short(s, 40) + `"` }
