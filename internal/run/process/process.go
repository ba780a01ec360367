// Package process runs one program under limits of time, memory and output, and
// ends everything that it started. It is no sandbox.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/hopline/hopline/internal/run/runner"
)

// A Spec says what to run, and under which limits.
type Spec struct {
	Argv   []string
	Dir    string
	Env    []string      // added to ours
	Stdin  *os.File      // nil for none
	Time   time.Duration // of the processor
	Memory int64         // resident bytes; 0 for no limit
	Output int           // bytes of standard output
}

const (
	// stderrKept is how much of each end of standard error is kept.
	stderrKept = 8 << 10
	// marker is the variable by which a process that left its group is known as ours.
	marker = "HOP_RUN"
)

var runs atomic.Int64

// A child is a started program, with all that it starts.
type child struct {
	cmd    *exec.Cmd
	group  *group
	mark   string
	exited chan struct{}
}

func launch(spec Spec, stdout, stderr *os.File) (*child, error) {
	c := &child{
		cmd:    exec.Command(spec.Argv[0], spec.Argv[1:]...),
		mark:   fmt.Sprintf("%s=%d:%d;", marker, os.Getpid(), runs.Add(1)),
		exited: make(chan struct{}),
	}
	c.cmd.Dir, c.cmd.Stdout = spec.Dir, stdout
	c.cmd.Env = append(append(c.cmd.Environ(), spec.Env...), c.mark)
	if spec.Stdin != nil {
		c.cmd.Stdin = spec.Stdin
	}
	if stderr != nil {
		c.cmd.Stderr = stderr
	}
	var err error
	c.group, err = start(c.cmd)
	if err != nil {
		return nil, err
	}
	go func() {
		_ = c.cmd.Wait() // ProcessState has the outcome
		close(c.exited)
	}()
	return c, nil
}

// end ends the program and its descendants, even those in a session of their own.
func (c *child) end() {
	c.group.kill()
	<-c.exited
	c.group.endMarked(c.mark)
}

// Run runs a program. It returns an error only if it cannot start, or ctx ends.
func Run(ctx context.Context, spec Spec) (runner.Outcome, error) {
	if err := ctx.Err(); err != nil {
		return runner.Outcome{}, err
	}
	stdout := &capture{head: spec.Output, flooded: make(chan struct{})}
	stderr := &capture{head: stderrKept, tail: stderrKept}
	defer stdout.close()
	defer stderr.close()
	if err := errors.Join(stdout.open(), stderr.open()); err != nil {
		return runner.Outcome{}, err
	}
	began := time.Now()
	c, err := launch(spec, stdout.writer, stderr.writer)
	if err != nil {
		return runner.Outcome{}, err
	}
	defer c.group.release()
	stdout.begin()
	stderr.begin()

	outcome := c.watch(ctx, spec, stdout.flooded, false)
	outcome.Wall = time.Since(began)
	c.end()
	// Only a process that we cannot find could still hold a pipe open.
	_ = stdout.drained(strayPatience) && stderr.drained(strayPatience)
	outcome.Stdout, outcome.Stderr = stdout.close(), stderr.close()

	state := c.cmd.ProcessState
	outcome.Peak = max(outcome.Peak, c.group.peak(state))
	outcome.CPU = max(outcome.CPU, c.group.cpu(state))
	switch {
	case stdout.skipped > 0:
		outcome.Exceeded = runner.Output
	case spec.Memory > 0 && outcome.Peak > spec.Memory:
		outcome.Exceeded = runner.Memory
	case outcome.CPU > spec.Time:
		outcome.Exceeded = runner.Time
	case outcome.Exceeded == runner.None && !state.Success():
		outcome.Failure, outcome.ExitCode = state.String(), state.ExitCode()
	}
	return outcome, ctx.Err()
}

const strayPatience = 5 * time.Second
