package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file recognises words, labels and headings in a line that is folded to ASCII.

// startsWithText reports whether s starts like "abc", ["abc"] or s = "abc".
func startsWithText(s string) bool {
	if name, length := assignment(s); name != "" {
		s = string([]rune(s)[length:])
	}
	s = strings.TrimLeft(s, openers+" \t")
	return s != "" && strings.ContainsAny(s[:1], quotes)
}

// onlyCharacters reports whether a line has characters of a set, and nothing else but gaps.
func onlyCharacters(line, set string) bool {
	isOther := func(c rune) bool { return !strings.ContainsRune(set, c) && !isGap(c) }
	return strings.ContainsAny(line, set) && !strings.ContainsFunc(line, isOther)
}

func startsWithValue(s string) bool {
	s = strings.TrimLeft(s, "+-\"'` \t")
	return s != "" && (isDigit(rune(s[0])) || strings.ContainsRune(openers, rune(s[0])))
}

// startsWithAssignment reports whether s starts like `n = 5`, or is only `n =`.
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
	for word := range strings.FieldsFuncSeq(s, func(c rune) bool { return !isNamePart(c) }) {
		isASCII := utf8.RuneCountInString(word) == len(word)
		isMistypedNumber := isDigit(rune(word[0])) && isASCII
		if strings.ContainsFunc(word, unicode.IsLetter) && !isMistypedNumber {
			return true
		}
	}
	return false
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

// joinsDigits reports whether s[i] stands between two digits, other than in `Input 1:5`.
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
	s = strings.ToLower(strings.TrimLeftFunc(s[:min(len(s), headLength)], isMarkup))
	qualifiers := []string{"sample", "example", "expected", "standard", "예제", "예시", "샘플", "예상", "표준", "样例", "预期"}
	for _, qualifier := range qualifiers {
		if rest, ok := strings.CutPrefix(s, qualifier); ok {
			s = strings.TrimLeftFunc(rest, func(c rune) bool { return !unicode.IsLetter(c) })
		}
	}
	words := []string{"output", "answer", "출력", "정답", "기댓값", "输出", "輸出", "出力"}
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(s, word) })
}

// opensObject reports whether s starts like {"name":
func opensObject(s string) bool {
	rest, isBrace := strings.CutPrefix(s, "{")
	name, _ := key(strings.TrimSpace(rest))
	return isBrace && name != ""
}

// key returns the name in a leading `"NAME":`, and the characters in all.
func key(s string) (name string, length int) {
	rest, isQuote := strings.CutPrefix(s, `"`)
	name, rest, _ = strings.Cut(rest, `"`)
	rest, isKey := strings.CutPrefix(strings.TrimLeft(rest, " \t"), ":")
	if !isQuote || !isKey {
		return "", 0
	}
	return name, utf8.RuneCountInString(s[:len(s)-len(rest)])
}
