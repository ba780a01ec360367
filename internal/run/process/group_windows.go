package process

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a program and its descendants: a job object, which ends them when
// its handle closes, even if we are killed.
type group struct {
	job     windows.Handle
	program windows.Handle // kept, so that its figures can be read after it ends
	// headStart is the processor time reported before the program ran. It is 0 on Windows, but
	// Wine reports the asker's own time for every process.
	headStart time.Duration
}

func start(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job}
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(
		job,
		windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)),
		uint32(unsafe.Sizeof(info)),
	)
	if err == nil {
		// Suspended, so that it cannot start a child before it is in the job.
		cmd.SysProcAttr = &syscall.SysProcAttr{
			CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP,
		}
		err = cmd.Start()
	}
	if err == nil {
		err = g.adopt(uint32(cmd.Process.Pid))
		if err != nil {
			err = errors.Join(err, cmd.Process.Kill())
			_ = cmd.Wait() // it was killed
		}
	}
	if err != nil {
		g.release()
		return nil, err
	}
	return g, nil
}

// resumeProcess spares a search of all threads for the one that exec does not expose.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func (g *group) adopt(pid uint32) error {
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME | rightsToRead
	process, err := windows.OpenProcess(rights, false, pid)
	if err != nil {
		return err
	}
	g.program, g.headStart = process, usageOf(process).cpu
	if err := windows.AssignProcessToJobObject(g.job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g *group) kill() {
	_ = windows.TerminateJobObject(g.job, 1) // release ends them in any case
}

func (g *group) release() {
	windows.CloseHandle(g.job)
	windows.CloseHandle(g.program)
}

const rightsToRead = windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ

// usage adds up the job. Memory is the working set: what is only committed, as a
// large array that is never touched, does not count on a judge.
func (g *group) usage() (total usage) {
	var members struct {
		assigned, listed uint32
		ids              [64]uintptr
	}
	total = usageOf(g.program)
	total.cpu -= g.headStart
	if !g.query(windows.JobObjectBasicProcessIdList, unsafe.Pointer(&members), unsafe.Sizeof(members)) {
		return total
	}
	own, _ := windows.GetProcessId(g.program)
	for _, id := range members.ids[:members.listed] {
		if uint32(id) == own {
			continue
		}
		if process, err := windows.OpenProcess(rightsToRead, false, uint32(id)); err == nil {
			other := usageOf(process)
			total.cpu, total.resident = total.cpu+max(other.cpu-g.headStart, 0), total.resident+other.resident
			windows.CloseHandle(process)
		}
	}
	var accounts struct { // they include the members that have ended
		user, kernel int64
		_            [32]byte
	}
	if g.query(windows.JobObjectBasicAccountingInformation, unsafe.Pointer(&accounts), unsafe.Sizeof(accounts)) {
		total.cpu = max(total.cpu, time.Duration(accounts.user+accounts.kernel)*timeUnit)
	}
	return total
}

const timeUnit = 100 * time.Nanosecond

func (g *group) query(class int32, into unsafe.Pointer, size uintptr) bool {
	return windows.QueryInformationJobObject(g.job, class, uintptr(into), uint32(size), nil) == nil
}

var getMemoryInfo = windows.NewLazySystemDLL("psapi.dll").NewProc("GetProcessMemoryInfo")

func usageOf(process windows.Handle) (u usage) {
	var created, exited, kernel, user windows.Filetime
	if windows.GetProcessTimes(process, &created, &exited, &kernel, &user) == nil {
		for _, t := range []windows.Filetime{kernel, user} {
			u.cpu += time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * timeUnit
		}
	}
	var counters struct {
		size, pageFaults uint32
		peakWorkingSet   uintptr
		_                [7]uintptr
	}
	counters.size = uint32(unsafe.Sizeof(counters))
	if ok, _, _ := getMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)),
		uintptr(counters.size)); ok != 0 {
		u.resident = int64(counters.peakWorkingSet)
	}
	return u
}

func (g *group) peak(*os.ProcessState) int64 { return usageOf(g.program).resident }

func (g *group) cpu(*os.ProcessState) time.Duration { return usageOf(g.program).cpu - g.headStart }

// Nothing leaves a job.
func endMarked(string, int) {}

// AllowStack returns 0: on Windows a program's stack is set when it is linked.
func AllowStack(int64) int64 { return 0 }
