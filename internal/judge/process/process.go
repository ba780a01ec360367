// Package process runs one program under limits of time, memory and output, and
// ends everything that it started. It is no sandbox.
package process

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

// A Spec says what to run, and under which limits.
type Spec struct {
	Argv   []string
	Dir    string
	Env    []string // added to ours
	Stdin  *os.File // nil for none
	Time   time.Duration
	Memory int64 // resident bytes; 0 for no limit
	Output int   // bytes of standard output
}

// A Limit is what a run went past.
type Limit uint8

// The limits.
const (
	None Limit = iota
	Time
	Memory
	Output
)

// A Result is how a run went.
type Result struct {
	Exceeded       Limit
	Failure        string // how it ended, as in "exit status 1"; empty for success
	Stdout, Stderr string
	Elapsed        time.Duration
	Peak           int64 // resident bytes; 0 if it ended too soon to tell
}

const (
	// pollEvery lets a program pass its memory limit by some tens of megabytes.
	pollEvery = 10 * time.Millisecond
	// stderrKept is how much of each end of standard error is kept.
	stderrKept = 8 << 10
	// marker is the variable by which a process that left its group is known as ours.
	marker = "HOP_RUN"
)

var runs atomic.Int64

// family starts the marker of every run by this process.
func family() string { return fmt.Sprintf("%s=%d:", marker, os.Getpid()) }

// EndStrays ends the descendants of finished runs that moved to a session of
// their own, where the system lets us find them. No run may be in progress.
func EndStrays() { endMarked(family()) }

// Run runs a program. It returns an error only if it cannot start, or ctx ends.
func Run(ctx context.Context, spec Spec) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	mark := fmt.Sprintf("%s%d;", family(), runs.Add(1))
	cmd := exec.Command(spec.Argv[0], spec.Argv[1:]...)
	cmd.Dir = spec.Dir
	cmd.Env = append(append(cmd.Environ(), spec.Env...), mark)
	if spec.Stdin != nil {
		cmd.Stdin = spec.Stdin
	}
	stdout, stderr := &capture{head: spec.Output, flooded: make(chan struct{})}, &capture{head: stderrKept, tail: stderrKept}
	for _, stream := range []struct {
		*capture
		into *io.Writer
	}{{stdout, &cmd.Stdout}, {stderr, &cmd.Stderr}} {
		if err := stream.open(); err != nil {
			return Result{}, err
		}
		defer stream.close()
		*stream.into = stream.writer
	}

	began := time.Now()
	g, err := start(cmd)
	if err != nil {
		return Result{}, err
	}
	defer g.release()
	stdout.begin()
	stderr.begin()
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState has the outcome
		close(exited)
	}()

	result := watch(ctx, spec, g, exited, stdout.flooded)
	result.Elapsed = time.Since(began)
	g.kill()
	<-exited
	// Whatever still holds a pipe open has left the group.
	if !stdout.drained(50*time.Millisecond) || !stderr.drained(50*time.Millisecond) {
		endMarked(mark)
		_ = stdout.drained(2*time.Second) && stderr.drained(time.Second)
	}
	result.Stdout, result.Stderr = stdout.close(), stderr.close()
	result.Peak = max(result.Peak, g.peak(cmd.ProcessState))
	switch {
	case stdout.skipped > 0:
		result.Exceeded = Output
	case spec.Memory > 0 && result.Peak > spec.Memory:
		result.Exceeded = Memory
	case result.Exceeded == None && !cmd.ProcessState.Success():
		result.Failure = cmd.ProcessState.String()
	}
	return result, ctx.Err()
}

// watch returns when the program has ended, or must be.
func watch(ctx context.Context, spec Spec, g *group, exited, flooded <-chan struct{}) (result Result) {
	timeout, poll := time.After(spec.Time), time.Tick(pollEvery)
	for spec.Memory == 0 || result.Peak <= spec.Memory {
		select {
		case <-poll:
			if spec.Memory > 0 {
				result.Peak = max(result.Peak, g.resident())
			}
			continue
		case <-timeout:
			result.Exceeded = Time
		case <-exited:
		case <-flooded:
		case <-ctx.Done():
		}
		break
	}
	return result
}
