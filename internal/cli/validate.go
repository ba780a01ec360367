package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/export"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// validateCommand is hidden, but exported packages run it, so it must keep working.
func (a app) validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "validate PUZZLE [INPUT ANSWER]",
		Hidden: true,
		Short: a.Say("Check standard input as a test's input or, given a test, as its output",
			"표준 입력이 올바른 입력인지, 테스트를 주면 그 테스트의 맞는 출력인지 검사합니다"),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return takes(0, "PUZZLE", "INPUT", "ANSWER")(cmd, args)
			}
			return takes(0, "PUZZLE")(cmd, args)
		},
		RunE: a.withPuzzle(func(ctx context.Context, puzzle *syntax.Puzzle, args []string) error {
			why, err := validate(ctx, puzzle, args[1:])
			if err != nil || why == nil {
				return err
			}
			fmt.Println(why.In(a.Lang))
			return errRejected
		}),
	}
}

func validate(ctx context.Context, puzzle *syntax.Puzzle, test []string) (*i18n.Text, error) {
	const most = 256 << 20
	text, err := io.ReadAll(io.LimitReader(os.Stdin, most+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > most:
		return new(i18n.T("it is over %s", "크기가 %s보다 큽니다", limit.FormatSize(most))), nil
	case len(test) == 0:
		return export.ValidateInput(ctx, puzzle, string(text))
	}
	input, err := os.ReadFile(test[0])
	if err != nil {
		return nil, err
	}
	answer, err := os.ReadFile(test[1])
	if err != nil {
		return nil, err
	}
	return export.ValidateOutput(ctx, puzzle, string(input), string(answer), string(text))
}
