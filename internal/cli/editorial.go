package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/present/editorial"
	"github.com/hopline/hopline/internal/study"
)

func (a app) editorialCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "editorial PUZZLE",
		Short: a.Say("Explain how a puzzle is solved, and why that is right", "퍼즐을 푸는 방법과 그것이 맞는 이유를 설명합니다"),
		Long: a.Say(`Editorial gives the whole method: the idea that fails, the one that works, its
cost, and where solutions go wrong. As a page, it also holds the problem, the
pictures and the model solutions, and works offline.`,
			`풀이 전체를 보여 줍니다. 통하지 않는 발상, 통하는 방법, 복잡도, 자주 하는 실수가 나옵니다.
웹 페이지로 만들면 문제, 그림, 모범 답안도 함께 들어가며 인터넷 없이 볼 수 있습니다.`),
		Example: `  hop editorial 13549
  hop editorial 2206 -o editorial.html --lang ko`,
		Args:              takes(0, "PUZZLE"),
		ValidArgsFunction: a.completePuzzle,
	}
	out := a.documentFlags(cmd)
	cmd.RunE = a.withFolder(func(ctx context.Context, folder *study.Folder, args []string) error {
		d, err := editorial.Whole(ctx, folder, a.Lang)
		if err != nil {
			return err
		}
		if suggestions := a.afterEditorial(folder, shellPath(args[0])); suggestions != nil {
			suggest(d, suggestions...)
		}
		return out.show(d)
	})
	return cmd
}

// afterEditorial leads on to the lesson, a model solution and the next puzzle, where there are such.
func (a app) afterEditorial(folder *study.Folder, puzzle string) (suggestions []suggestion) {
	// A part that cannot be read is only not suggested.
	examples, _, _ := folder.Samples()
	solutions, _ := folder.Solutions()
	if len(examples) > 0 && folder.HasRules() {
		command := "hop explain " + puzzle + " " + inputArgument(examples[0].Input)
		suggestions = append(suggestions, suggestion{a.Say("Step by step", "단계별로 보기"), command})
	}
	if len(solutions) > 0 {
		command := "hop show " + puzzle + " --solution " + solutions[0].Language
		suggestions = append(suggestions, suggestion{a.Say("A model solution", "모범 답안"), command})
	}
	if next := nextCommand(folder); next != "" {
		suggestions = append(suggestions, suggestion{a.Say("The next puzzle", "다음 퍼즐"), next})
	}
	return suggestions
}

// nextCommand returns the command that shows the puzzle to try after a built-in one, or "".
func nextCommand(folder *study.Folder) string {
	next, found := study.Next(folder.Name(), study.Solved("."))
	if !folder.IsBuiltIn() || !found {
		return ""
	}
	return "hop statement " + next.Name
}
