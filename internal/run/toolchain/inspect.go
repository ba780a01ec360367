package toolchain

import (
	"path"
	"slices"
	"strings"
	"text/scanner"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/signature"
)

// This file reads a source just enough to tell a function from a whole program.

// inspect sets what the text of the source shows.
func (b *builder) inspect(function *signature.Signature) {
	b.code = withoutComments(b.text, b.language.lineComment)
	b.reopensStdin = b.mentions("/dev/", "/proc/", "mmap", inputFile)
	b.traits.OfferedFile = !b.mentions("/dev/stdin")
	for part := range strings.FieldsFuncSeq(b.code, func(r rune) bool { return strings.ContainsRune("\"'`\n", r) }) {
		isData := slices.Contains([]string{".txt", ".in", ".inp"}, strings.ToLower(path.Ext(part)))
		isOffered := strings.TrimPrefix(part, "./") == inputFile
		if isData && !isOffered && !strings.ContainsAny(part, "(=;") && !slices.Contains(b.traits.Files, part) {
			b.traits.Files = append(b.traits.Files, part)
		}
	}
	if b.language.isWhole == nil || b.language.isWhole(b) {
		return
	}
	if function == nil {
		if b.has("class", "Solution") || b.has("solution", "(") {
			b.traits.OnAnyFailure = i18n.T(
				"the file looks like a function, but this puzzle takes a whole program, which reads standard input",
				"함수만 있는 파일 같습니다. 이 퍼즐에는 표준 입력을 읽는 완전한 프로그램을 내야 합니다")
		}
		return
	}
	for _, name := range []string{"solution", function.Name} {
		if b.has(name, "(") || b.has(name, "=") {
			b.function = name
		}
	}
	if b.function == "" && b.has("class", "Solution") { // the harness then says which method is missing
		b.function = function.Name
	}
	b.traits.IsFunction, b.joint = b.function != "", function.Joint
}

func (b *builder) mentions(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(b.code, text) })
}

// has reports whether the code has some tokens in a row, outside its strings.
func (b *builder) has(tokens ...string) bool {
	var s scanner.Scanner // Go's literals are close enough to those of the other languages
	s.Init(strings.NewReader(b.code))
	s.Mode, s.Error = scanner.GoTokens&^scanner.ScanComments, func(*scanner.Scanner, string) {}
	var last []string
	for s.Scan() != scanner.EOF {
		last = append(last[max(len(last)+1-len(tokens), 0):], s.TokenText())
		if slices.Equal(last, tokens) {
			return true
		}
	}
	return false
}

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
