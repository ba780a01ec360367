package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/explain"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/solve"
)

// shownCases is how many cases of one input a terminal gets unasked.
const shownCases = 3

var pictureFormats = map[string]func(*explain.Lesson) string{
	".svg": (*explain.Lesson).SVG, ".html": (*explain.Lesson).HTML, ".htm": (*explain.Lesson).HTML,
}

type explaining struct {
	engine string
	lang   *i18n.Lang
	only   int                          // the case asked for, from 1; or 0
	format func(*explain.Lesson) string // nil for text
}

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain PUZZLE [FILE | NUMBER...]",
		Short: "Show the search step by step, as text, a picture or a page",
		Long: `Explain shows the search that a learner would write, step by step, and why the
route it ends with is least. A search too large for that is summed up by cost.

With -o it writes an SVG picture, or a page to step through that works offline.
It replaces a file that it made itself, and any other only with --force.`,
		Example: `  hop explain 13549 5 17
  hop explain jump-jump input.txt -o lesson.html --lang ko
  hop explain 13549 5 17 --engine dijkstra -o route.svg`,
		Args:              takes(anyNumber, "PUZZLE"),
		ValidArgsFunction: completePuzzle,
	}
	e, limits := explaining{lang: langFlag(cmd)}, limitFlags(cmd)
	path := cmd.Flags().StringP("output", "o", "", "write `FILE`.svg or FILE.html instead of text")
	force := cmd.Flags().Bool("force", false, "let -o replace any file")
	cmd.Flags().IntVar(&e.only, "case", 0, "explain only case `N` of an input that has several")
	engineFlag(cmd, &e.engine, "bfs, deque, dp or dijkstra; the others have no steps (default: the simplest that applies)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if e.format = pictureFormats[strings.ToLower(filepath.Ext(*path))]; e.format == nil && cmd.Flags().Changed("output") {
			return usageError(cmd, "-o takes a name that ends in .svg or .html")
		}
		puzzle, err := loadPuzzle(args[0])
		if err != nil {
			return err
		}
		var out, remark string
		err = limits.run(cmd.Context(), func(ctx context.Context, budget limit.Budget) error {
			return withInput(puzzle, args[1:], func(in io.Reader, options input.Options) error {
				cases, err := solve.New(ctx, puzzle, budget).Read(in, options)
				if err == nil {
					out, remark, err = e.render(ctx, cases)
				}
				return err
			})
		})
		if err != nil {
			return err
		}
		if remark != "" {
			defer note("%s", remark)
		}
		if e.format != nil {
			return savePicture(*path, out, *force)
		}
		_, err = fmt.Print(out)
		return err
	}
	return cmd
}

// render explains the case asked for, or else the first ones.
func (e explaining) render(ctx context.Context, cases []*expr.Scope) (out, remark string, err error) {
	first, count := max(e.only, 1), min(len(cases), shownCases)
	if e.only < 0 || first > len(cases) {
		return "", "", fmt.Errorf("there is no case %d: the input has %s", cmp.Or(e.only, 1), term.Count(len(cases), "case"))
	}
	if e.only > 0 || e.format != nil {
		count = 1
	}
	if e.only == 0 && count < len(cases) {
		remark = e.lang.Say("shown: %d of %d cases; --case N picks another", "케이스 %[2]d개 중 %[1]d개만 설명했습니다. 다른 케이스는 --case N으로 고르세요", count, len(cases))
	}
	var parts []string
	for n := first; n < first+count; n++ {
		lesson, err := explain.New(ctx, cases[n-1], e.engine, *e.lang)
		switch {
		case err != nil:
			return "", "", err
		case e.format != nil:
			return e.format(lesson), remark, nil
		case len(cases) > 1:
			parts = append(parts, e.lang.Say("=== Case %d ===\n", "=== %d번째 케이스 ===\n", n))
		}
		parts = append(parts, lesson.Text(stdoutStyle()))
	}
	return strings.Join(parts, "\n"), remark, nil
}

func savePicture(path, content string, force bool) error {
	err := create(path, content)
	if !errors.Is(err, fs.ErrExist) {
		return err
	}
	head, err := readFile(path, 100)
	if err != nil {
		return err
	}
	if len(head) > 0 && !force && !bytes.Contains(head, []byte(explain.Signature)) {
		return fmt.Errorf("%s exists and was not made by hop explain; choose another name, or add --force", path)
	}
	return os.WriteFile(path, []byte(content), 0o666)
}
