package charset

import (
	"strings"
	"unicode"
)

// Fold returns the ASCII character that r stands for on a web page, in a word
// processor or from a Korean keyboard, or else r.
func Fold(r rune) rune {
	switch {
	case r < 0x80:
		return r
	case 0xff01 <= r && r <= 0xff5e: // full-width ASCII
		return r - 0xff01 + '!'
	case unicode.IsSpace(r):
		return ' '
	}
	switch r {
	case '−', '–', '‐', '‑':
		return '-'
	case '“', '”', '„':
		return '"'
	case '‘', '’':
		return '\''
	}
	return r
}

// Invisible reports whether r is a zero-width or other formatting character.
func Invisible(r rune) bool { return r >= 0x80 && unicode.Is(unicode.Cf, r) }

// Binary reports whether r is a control character that no text holds.
func Binary(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

// IsFence reports whether line opens or closes a Markdown code block.
func IsFence(line string) bool {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return false
	}
	info := strings.TrimLeft(line, "`~ ")
	return info == "" || unicode.IsLetter([]rune(info)[0]) && !strings.ContainsAny(info, " =`")
}
