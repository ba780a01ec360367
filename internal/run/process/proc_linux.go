package process

import (
	"bytes"
	"os"
	"strconv"
	"strings"
)

// A stat is the fields of /proc/PID/stat that follow the command's name. It is empty for a process that has gone.
type stat []string

// These are places in a stat; see proc_pid_stat(5), which counts from three places earlier.
const (
	statState     = 0
	statGroup     = 2
	statFirstTime = 11
	statMapped    = 20 // bytes of address space
	statResident  = 21 // pages
	statCodeStart = 23
	statEnvStart  = 47
	statEnvEnd    = 48
)

func procFile(pid int, name string) ([]byte, error) {
	return os.ReadFile("/proc/" + strconv.Itoa(pid) + "/" + name)
}

func statOf(pid int) stat {
	line, _ := procFile(pid, "stat")
	return strings.Fields(string(line[bytes.LastIndexByte(line, ')')+1:]))
}

// number returns 0 for a field that is missing.
func (s stat) number(place int) int64 {
	if place >= len(s) {
		return 0
	}
	v, _ := strconv.ParseInt(s[place], 10, 64)
	return v
}

// lastPID returns the last number that was given to a process.
func lastPID() int {
	load, _ := os.ReadFile("/proc/loadavg")
	last, _ := strconv.Atoi(strings.TrimSpace(string(load[bytes.LastIndexByte(load, ' ')+1:])))
	return last
}

// startedSince returns a process and all that may be younger. Their
// numbers come after its own, unless the numbers have gone round, which lastPID tells.
func startedSince(first, last int) (pids []int) {
	entries, _ := os.Open("/proc")
	if entries == nil {
		return nil
	}
	defer entries.Close()
	names, _ := entries.Readdirnames(-1)
	for _, name := range names {
		if pid, err := strconv.Atoi(name); err == nil && (pid >= first || last < first) {
			pids = append(pids, pid)
		}
	}
	return pids
}
