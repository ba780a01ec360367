package toolchain

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"text/scanner"
)

// A source is a program's text, split just enough to ask simple questions of it in any language.
type source struct {
	text   string
	code   string   // the text without its comments
	tokens []string // of the code
}

func (l *Language) read(text string) source {
	s := source{text: text, code: withoutComments(text, l.lineComment)}
	var tokens scanner.Scanner // Go's literals are close enough to those of the other languages
	tokens.Init(strings.NewReader(s.code))
	tokens.Mode = scanner.GoTokens &^ scanner.ScanComments
	tokens.Error = func(*scanner.Scanner, string) {}
	for tokens.Scan() != scanner.EOF {
		s.tokens = append(s.tokens, tokens.TokenText())
	}
	return s
}

// mentions reports whether the code holds any of some texts, even inside a string or a longer word.
func (s source) mentions(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(s.code, text) })
}

// has reports whether the code has some tokens in a row.
func (s source) has(tokens ...string) bool {
	for range s.after(tokens...) {
		return true
	}
	return false
}

// after yields the rest of the tokens, at each place where the code has some in a row.
func (s source) after(tokens ...string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for end := len(tokens); end <= len(s.tokens); end++ {
			if slices.Equal(s.tokens[end-len(tokens):end], tokens) && !yield(s.tokens[end:]) {
				return
			}
		}
	}
}

// outermost returns the source with only the tokens that are inside no braces.
func (s source) outermost() source {
	var kept []string
	depth := 0
	for _, token := range s.tokens {
		if token == "}" {
			depth--
		}
		if depth == 0 {
			kept = append(kept, token)
		}
		if token == "{" {
			depth++
		}
	}
	s.tokens = kept
	return s
}

func hasMain(s source) bool { return s.has("main", "(") }

// withoutComments drops the comments of a language, and Python's long strings, which serve as such.
func withoutComments(text, lineComment string) string {
	pairs := [][2]string{{lineComment, "\n"}, {"/*", "*/"}}
	if lineComment == "#" {
		pairs = [][2]string{{"#", "\n"}, {`"""`, `"""`}, {"'''", "'''"}}
	}
	var code strings.Builder
	for text != "" {
		i := slices.IndexFunc(pairs, func(pair [2]string) bool { return strings.HasPrefix(text, pair[0]) })
		if i >= 0 {
			_, text, _ = strings.Cut(text[len(pairs[i][0]):], pairs[i][1])
			code.WriteByte('\n')
			continue
		}
		length := 1
		if text[0] == '"' || text[0] == '\'' {
			length = quotedLength(text)
		}
		code.WriteString(text[:length])
		text = text[length:]
	}
	return code.String()
}

// quotedLength returns the length of the literal that starts a text, up to the end of its line.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0], '\n':
			return i + 1
		}
	}
	return len(text)
}

// withoutPackage empties the line that names a source's package. The other lines keep their numbers.
func withoutPackage(text string) string {
	return regexp.MustCompile(`(?m)^[ \t]*package[ \t]+[\pL\pN_.]+[ \t]*;?`).ReplaceAllString(text, "")
}
