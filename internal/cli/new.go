package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/study"
)

func (a app) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new FOLDER",
		Short: a.Say("Start a puzzle of your own, in a folder", "직접 만들 퍼즐의 폴더를 준비합니다"),
		Long: a.Say(`New makes a folder with a small puzzle in it, or a copy of another: the rules in
puzzle.hop, the statement, hints and editorial in en.md and ko.md, and model
solutions. Any part but puzzle.hop may be deleted. No file is overwritten.`,
			`작은 퍼즐이나 다른 퍼즐의 사본이 든 폴더를 만듭니다. 규칙은 puzzle.hop에, 문제와 힌트와 풀이는
en.md와 ko.md에 들어가고, 모범 답안도 함께 생깁니다. puzzle.hop 외에는 지워도 됩니다.
어떤 파일도 덮어쓰지 않습니다.`),
		Example: `  hop new steps
  hop new my-maze --from 2178`,
		Args: takes(0, "FOLDER"),
	}
	original := cmd.Flags().String("from", "", a.Say("copy `PUZZLE`", "`PUZZLE`을 복사합니다"))
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var from *study.Folder
		if cmd.Flags().Changed("from") {
			if from, err = study.Open(*original); err != nil {
				return err
			}
			a.remark(from.Notes...)
		}
		dir := args[0]
		names, err := study.Create(dir, from)
		if err != nil {
			return err
		}
		if filepath.Base(dir) == dir && dir != "." { // so that no built-in name hides it
			dir = "./" + dir
		}
		fmt.Println(a.Say("Wrote %s in %s.", "%[2]s 폴더에 만든 파일: %[1]s", strings.Join(names, ", "), term.Safe(dir)))
		command := "hop statement " + term.Safe(shellPath(dir))
		_, err = fmt.Println(a.Say("To read it as a learner would: %s", "문제를 읽어 보려면: %s", command))
		return err
	}
	return cmd
}
