package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// A printer is the standard output of a command that has programs to stop and folders to remove.
// When its reader goes away, as `head` does, the command is stopped in good order and not killed.
type printer struct {
	stop context.CancelFunc
	err  error // of the first write that failed
}

// newPrinter returns a printer, and a context that ends when it cannot write.
func newPrinter(ctx context.Context) (context.Context, *printer) {
	// To ignore the signal would make the judged programs ignore it too.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := context.WithCancel(ctx)
	return ctx, &printer{stop: stop}
}

func (p *printer) print(text string) {
	if p.err != nil {
		return
	}
	_, p.err = os.Stdout.WriteString(text)
	if errors.Is(p.err, syscall.EPIPE) {
		p.err = errUnread
	}
	if p.err != nil {
		p.stop()
	}
}

func (p *printer) line(text string) { p.print(text + "\n") }
