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
	argument := strings.Join(strings.Fields(input), " ")
	if strings.Trim(argument, "0123456789- ") != "" {
		return shellWord(argument)
	}
	return argument
}
