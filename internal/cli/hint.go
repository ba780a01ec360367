package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/present/editorial"
	"github.com/hopline/hopline/internal/study"
)

func (a app) hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint PUZZLE [N]",
		Short: a.Say("Give a puzzle's first hint, or its first N", "첫 번째 힌트, 또는 처음 N개의 힌트를 보여 줍니다"),
		Example: `  hop hint 2206
  hop hint 2206 2`,
		Args:              takes(1, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	cmd.RunE = a.withFolder(func(ctx context.Context, folder *study.Folder, args []string) error {
		typed := "1"
		if len(args) > 1 {
			typed = strings.TrimSpace(args[1])
		}
		count, err := strconv.Atoi(typed)
		if err != nil || count < 1 {
			return usageError(cmd, i18n.T("N is how many hints to show, from 1, and not %s",
				"N은 볼 힌트의 개수로, 1 이상의 정수입니다. 적은 값: %s", term.Quote(typed)))
		}
		hints, all, err := editorial.Hints(ctx, folder, a.Lang, count)
		if err != nil {
			return err
		}
		puzzle := shellPath(args[0])
		if count < all {
			suggest(hints, suggestion{a.Say("Another hint", "다음 힌트"), fmt.Sprintf("hop hint %s %d", puzzle, count+1)})
		} else if folder.HasEditorial() {
			suggest(hints, suggestion{a.Say("No more hints. The whole method", "마지막 힌트입니다. 전체 풀이"), "hop editorial " + puzzle})
		}
		defer a.remark(hints.Notes...)
		_, err = fmt.Print(hints.Text(stdoutStyle()))
		return err
	})
	return cmd
}
