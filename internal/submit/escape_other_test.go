//go:build !linux

package submit

import "os/exec"

// Only Linux can find a child that has left its process group.
func escape(*exec.Cmd) {}
