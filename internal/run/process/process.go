// Package process runs one program under limits of time, memory and output, and
// ends everything that it started. Package confine limits what it may touch.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/hopline/hopline/internal/run/confine"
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
	// MergeOutput sends standard output to standard error, of which only the ends are kept.
	MergeOutput bool
	Confinement *confine.Rules // nil for none
}

const (
	// stderrKept is how much of each end of standard error is kept.
	stderrKept = 8 << 10
	// marker is the variable by which a process that left its group is known as ours.
	marker = "HOP_RUN"
)

var runs atomic.Int64

// markPrefix is how the mark of each of our runs begins.
func markPrefix() string { return fmt.Sprintf("%s=%d:", marker, os.Getpid()) }

func (spec Spec) command() *exec.Cmd {
	argv := spec.Argv
	if spec.Confinement != nil {
		argv = spec.Confinement.Command(argv)
	}
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = spec.Dir
	if spec.Confinement != nil {
		cmd.Env = spec.Confinement.Environment()
	}
	cmd.Env = append(cmd.Environ(), spec.Env...)
	if spec.Stdin != nil {
		cmd.Stdin = spec.Stdin
	}
	return cmd
}

// A child is a started program, with all that it starts.
type child struct {
	cmd    *exec.Cmd
	group  *group
	mark   string
	exited chan struct{}
}

func launch(spec Spec, stdout, stderr *os.File) (*child, error) {
	c := &child{cmd: spec.command(), mark: fmt.Sprintf("%s%d;", markPrefix(), runs.Add(1)), exited: make(chan struct{})}
	c.cmd.Env = append(c.cmd.Env, c.mark)
	c.cmd.Stdout = stdout
	if stderr != nil {
		c.cmd.Stderr = stderr
	}
	if spec.MergeOutput {
		c.cmd.Stdout = c.cmd.Stderr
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
	endMarked(c.mark, c.cmd.Process.Pid)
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
