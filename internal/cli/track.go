package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/editorial"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/study"
)

func (a app) trackCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "track TRACK",
		Short: a.Say("Introduce the technique of a track", "트랙에서 배우는 기법을 소개합니다"),
		Long: a.Say(`Track prints the short page that opens a track. "hop list" names the tracks.`,
			`트랙을 여는 짧은 글을 보여 줍니다. 트랙의 이름은 "hop list"에 나옵니다.`),
		Example: `  hop track line
  hop track dijkstra -o dijkstra.html --lang ko`,
		Args: takes(0, "TRACK"),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return catalog.Tracks(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	out := a.documentFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		track, err := study.FindTrack(args[0])
		if err != nil {
			return err
		}
		d, err := editorial.Track(cmd.Context(), track, a.Lang, func(d *document.Document, lesson study.Sample) {
			command := "hop explain " + lesson.Lesson + " " + inputArgument(lesson.Input)
			d.Choice([]document.Option{{Name: a.Say("Step by step", "단계별로 보기"), Code: command}})
		})
		if err != nil {
			return err
		}
		var names []string
		for entry := range catalog.Entries {
			if entry.Track == track {
				names = append(names, "`"+entry.Name+"`")
			}
		}
		d.Heading(a.Say("The puzzles, in order", "퍼즐 순서"))
		d.Say(strings.Join(names, ", "))
		return out.show(d)
	}
	return cmd
}
