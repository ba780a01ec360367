package cli

import (
	"runtime"
	"strings"
	"unicode"
)

// This file writes the arguments of the commands that hop suggests.

// shellWord quotes a text so that a pasted command takes it as one word.
func shellWord(text string) string {
	windows := runtime.GOOS == "windows"
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_./:", r) || windows && r == '\\'
	}
	switch {
	case strings.TrimFunc(text, plain) == "":
		return text
	case windows && !strings.ContainsAny(text, "$`%!\""):
		return `"` + text + `"`
	case windows: // for PowerShell
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// shellPath is shellWord for a path, which must not look like a flag.
func shellPath(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return shellWord(path)
}

// inputArgument returns a short input as the arguments of a command.
func inputArgument(input string) string {
	words := strings.Fields(input)
	whole := strings.Join(words, " ")
	if isNumbers := strings.Trim(whole, "0123456789- ") == ""; isNumbers {
		return whole
	}
	if !isPath(whole) {
		return shellWord(whole)
	}
	// Only a lone argument can be taken for a file, as a grid without its size would be.
	if len(words) == 1 {
		return shellWord(whole) + ` " "`
	}
	return shellWord(words[0]) + " " + shellWord(strings.Join(words[1:], " "))
}
