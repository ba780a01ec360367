package process

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// dieWithParent ends the program itself if we are killed, even if the reaper is too.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// usage adds up the group. Its members are looked for only on every few polls.
func (g *group) usage() (total usage) {
	// These are places in /proc/PID/stat, after the command's name.
	const state, groupID, firstTime, pages = 0, 2, 11, 21
	const tick = 10 * time.Millisecond
	candidates := append([]int{g.id}, g.others...)
	if g.polls%5 == 1 {
		candidates = g.startedSince()
	}
	g.polls, g.others = g.polls+1, nil
	for _, pid := range candidates {
		stat := procFile(pid, "stat")
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		number := func(i int) int64 {
			v, _ := strconv.ParseInt(fields[i], 10, 64)
			return v
		}
		if len(fields) <= pages || number(groupID) != int64(g.id) {
			continue
		}
		if pid != g.id {
			g.others = append(g.others, pid)
		}
		for i := range 4 { // in user and in system mode, its own and that of the children that it waited for
			total.cpu += time.Duration(number(firstTime+i)) * tick
		}
		total.resident += number(pages) * int64(os.Getpagesize())
		total.runnable = total.runnable || fields[state] == "R"
	}
	return total
}

// endMarked kills the processes that inherited a variable, until there are none.
func (g *group) endMarked(mark string) {
	for found, round := true, 0; found && round < 100; round++ {
		found = false
		for _, pid := range g.startedSince() {
			if bytes.Contains(append([]byte{0}, procFile(pid, "environ")...), []byte("\x00"+mark)) {
				found = syscall.Kill(pid, syscall.SIGKILL) == nil || found
			}
		}
	}
}

// startedSince returns the program and all processes that may be younger. Their
// numbers come after its own, unless the numbers have gone round.
func (g *group) startedSince() (pids []int) {
	load, _ := os.ReadFile("/proc/loadavg") // it ends with the last number given out
	last, _ := strconv.Atoi(strings.TrimSpace(string(load[bytes.LastIndexByte(load, ' ')+1:])))
	entries, _ := os.Open("/proc")
	if entries == nil {
		return nil
	}
	defer entries.Close()
	names, _ := entries.Readdirnames(-1)
	for _, name := range names {
		if pid, err := strconv.Atoi(name); err == nil && (pid >= g.id || last < g.id) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// procFile returns nothing for a process that has ended or is not ours.
func procFile(pid int, name string) []byte {
	data, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/" + name)
	return data
}

// watched is what one poll leaves to the next: the members besides the program.
type watched struct{ others []int }
