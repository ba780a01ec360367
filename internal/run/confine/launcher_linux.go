package confine

import (
	"os"
	"slices"
	"strconv"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/hopline/hopline/internal/run/self"
)

const isSupported = true

// launcher takes IsBuild, Folder, each of Readable, "--", and the command.
const launcher self.Role = "(hop-confine)"

func init() { launcher.Play(launch) }

// systemFolders include /proc, where runtimes look for their own stack and limits. Landlock itself keeps
// a command from the memory, the variables and the open files of the processes outside.
func systemFolders() []string {
	return []string{
		"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys", "/nix/store", "/snap",
		"/home/linuxbrew/.linuxbrew", "/dev/zero", "/dev/random", "/dev/urandom",
	}
}

func (r *Rules) wrap(argv []string) []string {
	return launcher.Argv(slices.Concat([]string{strconv.FormatBool(r.IsBuild), r.Folder}, r.Readable, []string{"--"}, argv)...)
}

// launch binds this process, and becomes the command. It runs during initialisation, when Go keeps it on one
// thread, so what binds only a thread binds the command too.
func launch(args []string) error {
	end := slices.Index(args, "--")
	rules := Rules{IsBuild: args[0] == "true", Folder: args[1], Readable: args[2:end]}
	argv := args[end+1:]
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if err := rules.restrictFiles(); err != nil {
		return err
	}
	if err := dropCapabilities(); err != nil {
		return err
	}
	if err := rules.restrictCalls(); err != nil {
		return err
	}
	return &os.PathError{Op: "exec", Path: argv[0], Err: syscall.Exec(argv[0], argv, os.Environ())}
}

// restrictFiles does what the kernel's Landlock can, which may be nothing. From its sixth version it also
// keeps signals inside.
func (r *Rules) restrictFiles() error {
	// It may make no link or pipe, since hop reads and writes files there with all its own rights.
	const own = ll.AccessFSExecute | ll.AccessFSReadFile | ll.AccessFSReadDir | ll.AccessFSWriteFile |
		ll.AccessFSTruncate | ll.AccessFSMakeReg | ll.AccessFSMakeDir | ll.AccessFSRemoveFile | ll.AccessFSRemoveDir
	allowed := []landlock.Rule{landlock.PathAccess(own, r.Folder), landlock.RWFiles(os.DevNull)}
	for _, path := range r.Readable {
		switch info, err := os.Stat(path); {
		case err != nil: // it has gone since
		case info.IsDir():
			allowed = append(allowed, landlock.RODirs(path))
		default:
			allowed = append(allowed, landlock.ROFiles(path))
		}
	}
	return landlock.V6.BestEffort().Restrict(allowed...)
}

// dropCapabilities takes away the powers of root, which many containers run everything as.
func dropCapabilities() error {
	var none [2]unix.CapUserData
	return unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0])
}
