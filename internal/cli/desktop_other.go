//go:build !windows

package cli

import (
	"os/exec"
	"runtime"
	"syscall"
)

func startedByDoubleClick() bool { return false }

// openURL starts the opener in a session of its own. It may become the browser, which must
// outlive a Ctrl-C in hop's terminal.
func openURL(url string) error {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	cmd := exec.Command(opener, url)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd.Run()
}
