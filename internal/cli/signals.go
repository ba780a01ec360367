package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// shortRun is longer than most runs of hop solve take.
const shortRun = 10 * time.Millisecond

// interruptible returns a context that ends on Ctrl-C and the like. The signals stay caught
// until the exit.
func interruptible(args []string) context.Context {
	ctx, interrupt := context.WithCancel(context.Background())
	catch := func() {
		signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
		if !signal.Ignored(syscall.SIGHUP) { // as under nohup
			signals = append(signals, syscall.SIGHUP)
		}
		caught, _ := signal.NotifyContext(ctx, signals...)
		context.AfterFunc(caught, interrupt)
	}
	// Catching signals starts two threads, which would be a large part of a short solve.
	// So soon after its start it has nothing to clean up.
	if len(args) > 0 && args[0] == "solve" {
		time.AfterFunc(shortRun, catch)
	} else {
		catch()
	}
	return ctx
}
