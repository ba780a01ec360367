package cli

import (
	"github.com/inconshreveable/mousetrap"
	"golang.org/x/sys/windows"
)

func startedByDoubleClick() bool { return mousetrap.StartedByExplorer() }

// openURL asks the system itself, so that no shell reads the address.
func openURL(url string) error {
	return windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(url), nil, nil, windows.SW_SHOWNORMAL)
}
