//go:build !windows

package cli

import (
	"os/exec"
	"runtime"
)

func startedByDoubleClick() bool { return false }

func openURL(url string) error {
	if runtime.GOOS == "darwin" {
		return exec.Command("open", url).Run()
	}
	return exec.Command("xdg-open", url).Run()
}
