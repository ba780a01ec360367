package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/web"
)

// usualPort is tried first, so that a browser finds its unsaved edits again after a restart.
const usualPort = 13549

func (a app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [FOLDER]",
		Short: a.Say("Open the practice page in your browser", "브라우저에 연습 페이지를 엽니다"),
		Long: a.Say(`Serve opens a page with the problems, an editor, the judge and the lessons. It
needs no network. Your solutions and puzzles are plain files in FOLDER, which is
the current folder unless you name one.

The page runs programs as you. So it listens on this computer alone, and its
address holds a secret: do not pass that on.`,
			`문제, 편집기, 채점기, 풀이 과정이 있는 페이지를 엽니다. 인터넷은 필요 없습니다.
풀이와 퍼즐은 FOLDER(적지 않으면 현재 폴더)에 보통의 파일로 저장됩니다.

이 페이지는 사용자의 권한으로 프로그램을 실행합니다. 그래서 이 컴퓨터에서만 접속할 수 있고,
주소에 비밀 값이 들어 있습니다. 주소를 남에게 알려 주지 마세요.`),
		Example: `  hop serve
  hop serve practice --port 0 --no-open`,
		Args: takes(1),
	}
	port := uint64(usualPort)
	numberFlag(
		cmd,
		&port,
		"port",
		math.MaxUint16,
		a.Say(
			"listen on this port; 0 picks a free one (default %d, or a free one)",
			"사용할 포트. 0이면 빈 포트를 고릅니다 (기본값 %d, 쓰이고 있으면 빈 포트)",
			port,
		),
	)
	noOpen := cmd.Flags().Bool("no-open", false, a.Say("do not open a browser", "브라우저를 열지 않습니다"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		folder := append(args, ".")[0]
		server, err := web.Listen(folder, int(port), a.Lang)
		if errors.Is(err, web.ErrPort) && !cmd.Flags().Changed("port") {
			server, err = web.Listen(folder, 0, a.Lang)
		}
		if err != nil {
			return err
		}
		server.FollowsBrowser = !cmd.Flags().Changed("lang")
		fmt.Println(server.URL())
		a.note(i18n.T("your files are in %s; Ctrl-C stops the page", "파일은 %s에 저장됩니다. 끝내려면 Ctrl-C", server.Folder()))
		if !*noOpen {
			go a.openBrowser(server.Invitation())
		}
		return server.Serve(cmd.Context())
	}
	return cmd
}

func (a app) openBrowser(url string) {
	if err := openURL(url); err != nil {
		a.note(
			i18n.T(
				"no browser could be opened; paste the address above into one",
				"브라우저를 열지 못했습니다. 위의 주소를 브라우저에 붙여 넣으세요",
			),
		)
	}
}

// practiceFolder is where a double click keeps the user's files.
func practiceFolder() string {
	home, _ := os.UserHomeDir() // without one, the current folder will do
	return filepath.Join(home, "Hopline")
}
