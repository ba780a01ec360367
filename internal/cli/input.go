package cli

import (
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// withInput calls use with the input that the arguments after PUZZLE stand for:
// a file, the numbers themselves, or standard input.
func withInput(puzzle *syntax.Puzzle, args []string, use func(io.Reader, input.Options) error) error {
	options := input.Options{Portable: os.Getenv("HOP_PORTABLE") != ""}
	fromStdin := len(args) == 0 && (len(bind.Names(puzzle)) > 0 || puzzle.Cases != nil) || len(args) == 1 && args[0] == "-"
	switch {
	case fromStdin && isTerminal(os.Stdin):
		prompt(puzzle)
		keys := newKeyboard(os.Stdin)
		defer keys.drain()
		options.Complete = keys.hurry
		return use(keys, options)
	case fromStdin:
		return use(os.Stdin, options)
	case len(args) == 1 && isPath(args[0]):
		f, err := openFile(args[0])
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
	return exists(arg) || !strings.ContainsAny(arg, "=[\n") && strings.ContainsFunc(arg, func(r rune) bool {
		return !strings.ContainsRune("0123456789+-,;. \t", charset.Fold(r))
	})
}

// prompt says what to type, in the puzzle's own words.
func prompt(puzzle *syntax.Puzzle) {
	var layout []string
	if puzzle.Cases != nil {
		layout = append(layout, bind.CountName+", then for each case:")
	}
	lines := strings.Split(puzzle.Source, "\n")
	for _, step := range puzzle.Steps {
		if step.EndsLine {
			layout = append(layout, strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(lines[step.Pos.Line-1]), "read")))
		}
	}
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z, Enter"
	}
	note("type or paste the input (%s ends it early):\n    %s", end, strings.Join(layout, "\n    "))
}
