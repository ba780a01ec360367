package toolchain

import (
	"path"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/signature"
)

// inspect sets what the text of the source shows: above all, whether it is a function.
func (b *builder) inspect() {
	b.reopensStdin = b.mentions("dev/", "/proc/", "mmap", inputFile)
	b.traits.OfferedFile = !b.mentions("dev/stdin")
	b.traits.Files = b.dataFiles()
	b.helpers = b.findHelpers()
	if b.language.isWhole(b.source) || b.readsThroughHelper() {
		return
	}
	name := b.functionIn(b.source)
	switch {
	case b.task.Function == nil && b.looksLikeFunction():
		b.traits.OnAnyFailure = i18n.T(
			"the file looks like a function, but this puzzle takes a whole program, which reads standard input",
			"함수만 있는 파일 같습니다. 이 퍼즐에는 표준 입력을 읽는 완전한 프로그램을 내야 합니다")
	case name != "" && !b.language.HasFunctions():
		b.traits.OnAnyFailure = i18n.T(
			"the file looks like a function, but in %s only a whole program is judged, which reads standard input",
			"함수만 있는 파일 같습니다. %s에서는 표준 입력을 읽는 완전한 프로그램만 채점합니다", b.language.Name)
	case name != "":
		b.function = name
		b.traits.IsFunction = true
	}
}

func (s source) looksLikeFunction() bool {
	return s.has("class", "Solution") || s.has("impl", "Solution") || s.has(signature.ProgrammersName, "(")
}

// functionIn returns the name under which a source has the task's function, or "".
func (b *builder) functionIn(s source) string {
	if b.task.Function == nil {
		return ""
	}
	names := []string{b.task.Function.Name, signature.ProgrammersName}
	if b.language.spell != nil {
		names = slices.Insert(names, 0, b.language.spell(names[0]))
	}
	for _, name := range names {
		if s.has(name, "(") || s.has(name, "=") {
			return name
		}
	}
	hasOwnStart := hasMain(s) || s.has("Main", "(") || s.has("__name__")
	if s.looksLikeFunction() && !hasOwnStart { // the harness then says which method is missing
		return names[0]
	}
	return ""
}

// readsThroughHelper reports whether the source is a Python program that leaves its reading to another file.
func (b *builder) readsThroughHelper() bool {
	return b.has("__name__") && slices.ContainsFunc(b.helpers, func(h helper) bool {
		return !h.isSolution && b.language.isWhole(h.source)
	})
}

// dataFiles returns the names of data files in the source's strings, besides the one that it is offered.
func (s source) dataFiles() (names []string) {
	for part := range strings.FieldsFuncSeq(s.code, func(r rune) bool { return strings.ContainsRune("\"'`\n", r) }) {
		isData := slices.Contains([]string{".txt", ".in", ".inp"}, strings.ToLower(path.Ext(part)))
		isOffered := strings.TrimPrefix(part, "./") == inputFile
		isCode := strings.ContainsAny(part, "(=;")
		if isData && !isOffered && !isCode && !slices.Contains(names, part) {
			names = append(names, part)
		}
	}
	return names
}
