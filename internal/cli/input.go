package cli

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// withInput calls use with the input that the arguments after PUZZLE stand for:
// a file, the numbers themselves, or standard input.
func (a app) withInput(puzzle *syntax.Puzzle, args []string, use func(io.Reader, input.Options) error) error {
	options := input.Options{Portable: os.Getenv("HOP_PORTABLE") != ""}
	hasInput := len(puzzle.ReadNames()) > 0 || puzzle.Cases != nil
	isDash := len(args) == 1 && args[0] == "-"
	fromStdin := isDash || hasInput && len(args) == 0
	switch {
	case fromStdin && isTerminal(os.Stdin):
		a.prompt(puzzle)
		keys := newKeyboard(os.Stdin)
		defer keys.drain()
		options.Complete = keys.hurry
		return use(keys, options)
	case fromStdin:
		return use(os.Stdin, options)
	case len(args) == 1 && isPath(args[0]):
		f, err := files.Open(args[0])
		if err != nil {
			return err
		}
		defer f.Close()
		return use(f, options)
	}
	for i := range args {
		args[i] = strings.TrimPrefix(args[i], " ") // from protectNegatives
	}
	joined := strings.Join(args, " ")
	options.NoHeadings = !strings.ContainsAny(joined, "\n:")
	return use(strings.NewReader(joined), options)
}

// isPath tells a lone argument that names a file from one like 10, "5 17" or [1,1,0].
func isPath(arg string) bool {
	if _, err := strconv.ParseInt(strings.TrimSpace(arg), 10, 64); err == nil {
		return false
	}
	if files.Exists(arg) {
		return true
	}
	words := strings.Fields(arg)
	startsWithNumber := len(words) > 1 && strings.Trim(words[0], "0123456789") == ""
	if startsWithNumber && !isFileName(arg) {
		return false
	}
	return !strings.ContainsAny(arg, "=[{\n") && strings.ContainsFunc(arg, func(r rune) bool {
		return !strings.ContainsRune("0123456789+-,;. \t", charset.Fold(r))
	})
}

func isFileName(arg string) bool {
	return slices.Contains([]string{".txt", ".in", ".csv"}, strings.ToLower(filepath.Ext(arg)))
}

// prompt says what to type, in the puzzle's own words.
func (a app) prompt(puzzle *syntax.Puzzle) {
	var layout []string
	switch {
	case puzzle.Cases == nil:
	case puzzle.Cases.Until == nil:
		layout = append(layout, a.Say("the number of cases, then for each case:", "케이스의 수, 이어서 케이스마다:"))
	default:
		layout = append(layout, a.Say("for each case, until the line %s:", "%s 줄이 나올 때까지 케이스마다:",
			puzzle.Cases.EndLine()))
	}
	lines := strings.Split(puzzle.Source, "\n")
	for _, step := range puzzle.Steps {
		if step.EndsLine {
			line := strings.TrimSpace(lines[step.Pos.Line-1])
			layout = append(layout, strings.TrimSpace(strings.TrimPrefix(line, "read")))
		}
	}
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z, Enter"
	}
	a.note(i18n.T("type or paste the input (%s ends it early):\n    %s", "입력을 적거나 붙여 넣으세요 (도중에 끝내려면 %s):\n    %s",
		end, strings.Join(layout, "\n    ")))
}
