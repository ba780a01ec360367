package process

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
)

// dieWithParent covers the case that we are killed, with no chance to clean up.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// resident returns the memory of the program, and on every few polls that of
// its whole group, which takes a look at every process.
func (g *group) resident() (total int64) {
	pids := []int{g.id}
	if g.polls++; g.polls%5 == 0 {
		pids = processes()
	}
	for _, pid := range pids {
		// After the command's name come the state, ..., the group, ..., the resident pages.
		const groupField, pagesField = 2, 21
		stat := procFile(pid, "stat")
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) > pagesField && string(fields[groupField]) == strconv.Itoa(g.id) {
			pages, _ := strconv.ParseInt(string(fields[pagesField]), 10, 64)
			total += pages * int64(os.Getpagesize())
		}
	}
	return total
}

// endMarked kills the processes that inherited a variable starting with mark.
func endMarked(mark string) {
	for _, pid := range processes() {
		if bytes.Contains(append([]byte{0}, procFile(pid, "environ")...), []byte("\x00"+mark)) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have ended meanwhile
		}
	}
}

func processes() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, e := range entries {
		if pid, err := strconv.Atoi(e.Name()); err == nil {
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
