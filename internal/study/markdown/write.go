package markdown

import (
	"strings"

	"github.com/hopline/hopline/internal/base/term"
)

// Escape returns Markdown that shows some words as they are, within a line.
func Escape(words string) string {
	var out strings.Builder
	for _, r := range term.Safe(words) {
		if strings.ContainsRune("\\`*_[]<>#&|~$!", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// Paragraph keeps a line of Markdown from opening a list or any other kind of block.
func Paragraph(line string) string {
	line = strings.TrimLeft(line, " ")
	digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
	if digits < len(line) && strings.ContainsAny(line[digits:digits+1], "-+=.)") {
		return line[:digits] + `\` + line[digits:]
	}
	return line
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
