package cli

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	xterm "golang.org/x/term"

	"github.com/hopline/hopline/internal/base/term"
)

func isTerminal(f *os.File) bool { return xterm.IsTerminal(int(f.Fd())) }

// columns returns the width to lay text out for: the terminal's, or COLUMNS, or 80.
func columns(f *os.File) int {
	if width, _, err := xterm.GetSize(int(f.Fd())); err == nil && width > 0 {
		return width
	}
	if width, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && width > 0 {
		return width
	}
	return 80
}

func stdoutStyle() term.Style {
	wantsColour := isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return term.Style{Columns: columns(os.Stdout), Colour: wantsColour && enableEscapes(os.Stdout)}
}

// showProgress keeps one line of status on a terminal, for work that lasts,
// until stop erases it.
func showProgress(status func() string) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		shown := 0
		draw := func(line string) {
			line = term.Cut(line, columns(os.Stderr)-1)
			if line != "" || shown > 0 {
				fmt.Fprint(os.Stderr, "\r", line, strings.Repeat(" ", max(shown-term.Width(line), 0)), "\r")
			}
			shown = term.Width(line)
		}
		for wait := 400 * time.Millisecond; ; wait = 100 * time.Millisecond {
			select {
			case <-time.After(wait):
				draw(status())
			case <-stopping:
				draw("")
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
