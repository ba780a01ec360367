//go:build amd64 || arm64

package confine

import (
	"errors"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A refusal is a system call that fails where argument&mask == value. With no mask it always does.
type refusal struct {
	call                  uint32
	argument, mask, value uint32
}

// refusals lists what Landlock does not cover, or covers only in recent kernels.
func (r *Rules) refusals() (list []refusal) {
	always := []uint32{unix.SYS_SOCKET, unix.SYS_TRUNCATE, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY}
	if !r.IsBuild {
		always = slices.Concat(always, oldMetadataCalls(), []uint32{
			unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
			unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
			unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
		})
	}
	for _, call := range always {
		list = append(list, refusal{call: call})
	}
	// Runtimes talk to their children through pairs of sockets. But one for datagrams can send anywhere,
	// and so can a raw one, whose type differs in the lowest bit.
	list = append(list, refusal{unix.SYS_SOCKETPAIR, 1, 0xe, unix.SOCK_DGRAM})
	return slices.Concat(list, truncatingOpens(unix.SYS_OPENAT, 2), oldOpens())
}

// truncatingOpens empty a file without asking to write to it, which Landlock let pass before Linux 6.2.
func truncatingOpens(call, flags uint32) []refusal {
	const mask = unix.O_ACCMODE | unix.O_TRUNC
	return []refusal{{call, flags, mask, unix.O_RDONLY | unix.O_TRUNC}, {call, flags, mask, mask}}
}

// absentCalls would get round the refusals. Programs do without them on older kernels, so they are told
// that there is no such call.
func absentCalls() []uint32 {
	return []uint32{
		unix.SYS_IO_URING_SETUP, unix.SYS_OPENAT2, unix.SYS_FCHMODAT2, unix.SYS_SETXATTRAT, unix.SYS_REMOVEXATTRAT,
	}
}

// filter returns the program that the kernel runs on each system call.
func (r *Rules) filter() []unix.SockFilter {
	const callAt, architectureAt, argumentsAt = 0, 4, 16 // in struct seccomp_data
	const x32 = 1 << 30                                  // the bit of a second numbering on amd64
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skipUnless := func(test uint16, value uint32, skipped uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test, K: value, Jf: skipped}
	}
	fail := func(errno unix.Errno) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(errno)}
	}

	// Under any other numbering of the calls, the refusals would miss.
	program := []unix.SockFilter{
		load(architectureAt), {Code: unix.BPF_JMP | unix.BPF_JEQ, K: architecture, Jt: 1}, fail(unix.ENOSYS),
		load(callAt), skipUnless(unix.BPF_JGE, x32, 1), fail(unix.ENOSYS),
	}
	for _, call := range absentCalls() {
		program = append(program, skipUnless(unix.BPF_JEQ, call, 1), fail(unix.ENOSYS))
	}
	for _, refused := range r.refusals() {
		program = append(program,
			load(callAt),
			skipUnless(unix.BPF_JEQ, refused.call, 4),
			load(argumentsAt+8*refused.argument),
			unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND, K: refused.mask},
			skipUnless(unix.BPF_JEQ, refused.value, 1),
			fail(unix.EACCES),
		)
	}
	return append(program, unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW})
}

// restrictCalls installs the filter. A kernel without seccomp is no error: the self-test then claims less.
func (r *Rules) restrictCalls() error {
	filter := r.filter()
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(program)))
	runtime.KeepAlive(filter)
	if errno == 0 || errors.Is(errno, unix.EINVAL) {
		return nil
	}
	return errno
}
