//go:build linux || darwin

package process

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A group is a program and its descendants: a process group.
type group struct {
	id    int
	polls int
	watched
}

func start(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	toReaper() // it must be up before there is anything to end
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	tellReaper(cmd.Process.Pid)
	return &group{id: cmd.Process.Pid}, nil
}

func (g *group) kill() {
	_ = unix.Kill(-g.id, unix.SIGKILL) // it fails if all have ended
}

func (g *group) release() { tellReaper(-g.id) }

// peak returns the system's record of the program's memory. That can start from
// ours at the time of the fork, so it counts only if it is higher than ours.
func (g *group) peak(state *os.ProcessState) int64 {
	var own unix.Rusage
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok || unix.Getrusage(unix.RUSAGE_SELF, &own) != nil || int64(usage.Maxrss) <= int64(own.Maxrss) {
		return 0
	}
	if runtime.GOOS == "darwin" {
		return int64(usage.Maxrss)
	}
	return int64(usage.Maxrss) << 10
}

// AllowStack lets programs started from now on recurse as deep as on a judge,
// or as the system permits. It returns the stack size that they get.
func AllowStack(bytes int64) int64 {
	var stack unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &stack) != nil {
		return 0
	}
	if raised := min(uint64(bytes), stack.Max); raised > stack.Cur {
		if unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: raised, Max: stack.Max}) == nil {
			return int64(raised)
		}
	}
	return int64(min(uint64(bytes), stack.Cur))
}

func (*group) cpu(state *os.ProcessState) time.Duration { return state.UserTime() + state.SystemTime() }
