package markdown

import (
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// Escape returns Markdown that shows some words as they are, even at the start of a line.
func Escape(words string) string {
	var out strings.Builder
	atStart := true // nothing but digits has come, so a sign could still open a list
	for _, r := range term.Safe(words) {
		opensBlock := atStart && strings.ContainsRune("-+=.)", r)
		if opensBlock || strings.ContainsRune("\\`*_[]<>#&|~$!", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		atStart = atStart && (r == ' ' || '0' <= r && r <= '9')
	}
	return strings.TrimLeft(out.String(), " ")
}

// Code returns Markdown for a formula or a name within a sentence.
func Code(text string) string {
	text = term.Safe(text)
	fence := fenceFor(text)
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Fenced returns Markdown for a block of code.
func Fenced(info, text string) string {
	fence := "``" + fenceFor(text)
	return fence + info + "\n" + strings.Join(SafeLines(text), "\n") + "\n" + fence
}

// fenceFor returns a run of backticks that is longer than any in a text.
func fenceFor(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}
