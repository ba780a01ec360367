package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/base/charset"
)

// maxHeadings is more than any pasted statement has, and ends a stream of prose.
const maxHeadings = 1000

type skippedLine struct {
	number int
	text   string
}

// skipHeadings moves to the first value. It reports whether there is one, outside
// a sample's output.
func (r *Reader) skipHeadings() (hasData bool, err error) {
	afterInput, inOutput := false, false
	for {
		c, size := r.look()
		if unicode.IsSpace(c) || charset.Invisible(c) {
			r.meter.Tick(1)
			r.advance(c, size)
			continue
		}
		line := r.foldedLine()
		if err := r.checkText(line); err != nil {
			return false, err
		}
		label, isData := r.dataLine(line)
		switch {
		case r.options.FirstCharset != "" && isData && label == "": // a row such as "output" is still data
		case isOutputHeading(line):
			inOutput = afterInput || isData // otherwise it is a title
		case mentionsInput(line):
			afterInput, inOutput = true, false
		}
		switch {
		case c == endOfInput || isData && inOutput:
			return false, nil
		case isData:
			r.skipRunes(utf8.RuneCountInString(label))
			r.label = strings.Trim(label, ":* \t")
			return true, nil
		case len(r.skipped) == maxHeadings:
			return false, r.refuse(r.place, "no value in the first %d lines", "처음 %d줄에 값이 없습니다", maxHeadings)
		case !charset.IsFence(line):
			r.skipped = append(r.skipped, skippedLine{r.place.Line, line})
		}
		if hasWords(line) && !charset.IsFence(line) {
			r.header = parseHeader(line, r.place, r.options.Names)
		}
		r.skipLine()
	}
}

// dataLine reports whether a line before the first value holds values, and
// returns the `word:` that they follow, if any.
func (r *Reader) dataLine(line string) (label string, isData bool) {
	switch {
	case charset.IsFence(line):
		return "", false
	case opensObject(line), r.options.HasText && startsWithText(line):
		return "", true
	case r.options.FirstCharset != "" && onlyCharacters(line, r.options.FirstCharset):
		return "", true
	}
	if startsWithAssignment(line) || !hasWords(line) {
		return "", strings.ContainsAny(line, "0123456789"+openers)
	}
	for i, c := range line {
		if !strings.ContainsRune(labelEnds, c) || !hasWords(line[:i]) || joinsDigits(line, i) {
			continue
		}
		rest := strings.TrimLeft(line[i+utf8.RuneLen(c):], "* \t") // Markdown's **Input:**
		label = line[:len(line)-len(rest)]
		isValue := startsWithValue(rest) && (mentionsInput(label) || !hasWords(rest) && !hasDate(rest))
		if isValue || startsWithAssignment(rest) || r.options.HasText && mentionsInput(label) && startsWithText(rest) {
			return label, true
		}
	}
	return "", false
}

// labelEnds are a colon, and the two forms of the mark that Programmers puts after a label.
const labelEnds = ":\u3009\u232a"

// startsWithText reports whether s starts like "abc", ["abc"] or s = "abc".
func startsWithText(s string) bool {
	if name, length := assignment(s); name != "" {
		s = string([]rune(s)[length:])
	}
	s = strings.TrimLeft(s, openers+" \t")
	return s != "" && strings.ContainsAny(s[:1], quotes)
}

func onlyCharacters(line, set string) bool {
	isStranger := func(c rune) bool { return !strings.ContainsRune(set, c) && !isGap(c) }
	return strings.ContainsAny(line, set) && !strings.ContainsFunc(line, isStranger)
}

func startsWithValue(s string) bool {
	s = strings.TrimLeft(s, "+-\"'` \t")
	return s != "" && (isDigit(rune(s[0])) || strings.ContainsRune(openers, rune(s[0])))
}

func startsWithAssignment(s string) bool {
	s = strings.TrimLeft(s, "\"`")
	name, length := assignment(s)
	if name == "" {
		return false
	}
	rest := string([]rune(s)[length:])
	return startsWithValue(rest) || strings.TrimSpace(rest) == ""
}

// assignment returns the name in a leading `NAME =`, and the characters in all.
func assignment(s string) (name string, length int) {
	rest := strings.TrimLeftFunc(s, isNamePart)
	name = s[:len(s)-len(rest)]
	rest, ok := strings.CutPrefix(strings.TrimLeft(rest, " \t"), "=")
	if !ok || name == "" || isDigit(rune(name[0])) {
		return "", 0
	}
	return name, utf8.RuneCountInString(s[:len(s)-len(rest)])
}

func isNamePart(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }

// hasWords reports whether s has a word. 1e5 and 2x are not words but mistyped
// numbers, which must not be skipped; 1326번 is a word.
func hasWords(s string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(s, func(c rune) bool { return !isNamePart(c) }), func(w string) bool {
		return strings.ContainsFunc(w, unicode.IsLetter) &&
			(!isDigit(rune(w[0])) || utf8.RuneCountInString(w) != len(w))
	})
}

// hasDate reports whether s holds something like 2024-01-02 or 12:30.
func hasDate(s string) bool {
	for i, c := range s {
		if strings.ContainsRune("-/:", c) && joinsDigits(s, i) {
			return true
		}
	}
	return false
}

func joinsDigits(s string, i int) bool {
	return i > 0 && i+1 < len(s) && isDigit(rune(s[i-1])) && isDigit(rune(s[i+1])) && !mentionsInput(s[:i])
}

func mentionsInput(s string) bool {
	s = strings.ToLower(s)
	return slices.ContainsFunc([]string{"input", "입력", "输入", "輸入", "入力"}, func(word string) bool {
		return strings.Contains(s, word)
	})
}

// isOutputHeading reports whether s starts like `Output:`, `## Sample Output 1`
// or `예제 출력 1 복사`.
func isOutputHeading(s string) bool {
	isMarkup := func(c rune) bool { return !unicode.IsLetter(c) && !isDigit(c) }
	s = strings.ToLower(strings.TrimLeftFunc(s[:min(len(s), 100)], isMarkup))
	for _, qualifier := range []string{"sample", "example", "expected", "standard", "예제", "예시", "샘플", "예상", "표준",
		"样例", "预期"} {
		if rest, ok := strings.CutPrefix(s, qualifier); ok {
			s = strings.TrimLeftFunc(rest, func(c rune) bool { return !unicode.IsLetter(c) })
		}
	}
	words := []string{"output", "answer", "출력", "정답", "기댓값", "输出", "輸出", "出力"}
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(s, word) })
}
