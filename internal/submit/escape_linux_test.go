package submit

import (
	"os/exec"
	"syscall"
)

// escape makes a child leave its process group.
func escape(child *exec.Cmd) { child.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
