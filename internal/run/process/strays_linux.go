package process

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"sync"
	"syscall"
	"time"
)

// This file ends strays: descendants that have left the program's group. They are known by a mark in their environment.

// A sighting is what one look at a process tells.
type sighting int

const (
	unmarked sighting = iota
	marked
	loading // in the midst of exec, when its environment cannot be read
	ended   // it may have forked since the processes were listed
)

// endMarked kills the strays among the processes that are no older than the eldest.
// It lists them again until a whole round leaves no doubt.
func endMarked(mark string, eldest int) {
	settled := map[int]bool{}
	deadline := time.Now().Add(strayPatience)
	for doubt := true; doubt && time.Now().Before(deadline); {
		last := lastPID()
		pids := startedSince(eldest, last)
		doubt = lastPID() < last // the numbers went round, so a new one may have come behind the listing
		for _, pid := range pids {
			if settled[pid] {
				continue
			}
			seen := lookAt(pid, mark)
			if seen == marked && syscall.Kill(pid, syscall.SIGKILL) == syscall.EPERM {
				seen = unmarked // it is beyond our reach
			}
			if seen == loading {
				time.Sleep(100 * time.Microsecond) // it needs a processor to finish
			}
			settled[pid] = seen == unmarked || seen == ended
			doubt = doubt || seen != unmarked
		}
	}
}

func lookAt(pid int, mark string) sighting {
	environment, err := procFile(pid, "environ")
	if bytes.Contains(append([]byte{0}, environment...), []byte("\x00"+mark)) {
		return marked
	}
	// The stat is read second, so that it shows an exec that cut the first read short.
	now := statOf(pid)
	size := now.number(statEnvEnd) - now.number(statEnvStart)
	switch {
	case now.number(statMapped) == 0:
		return ended
	case errors.Is(err, fs.ErrPermission):
		return unmarked
	case int64(len(environment)) < size, now.number(statCodeStart) == 0 && showsCode():
		return loading
	}
	return unmarked
}

// showsCode tells whether a stat has the address of the code, which exec sets last. Some sandboxes always give 0.
var showsCode = sync.OnceValue(func() bool { return statOf(os.Getpid()).number(statCodeStart) != 0 })
