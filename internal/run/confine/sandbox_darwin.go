package confine

import (
	"fmt"
	"slices"
)

const isSupported = true

func systemFolders() []string {
	return []string{
		"/usr", "/bin", "/sbin", "/etc", "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot",
		"/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java", "/Library/Preferences",
		"/Applications/Xcode.app", "/opt/homebrew", "/opt/local", "/var/db", "/var/select",
		"/dev/zero", "/dev/random", "/dev/urandom",
	}
}

// profile is in the language of sandbox-exec, where the last rule that matches wins. Paths come as
// parameters, so that none needs quoting.
const profile = `(version 1)
(allow default)
(deny network* appleevent-send lsopen file-write* file-read-data file-link)
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(allow file-read-data file-write* (subpath (param "OWN")))
(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))
`

func (r *Rules) wrap(argv []string) []string {
	command := []string{"/usr/bin/sandbox-exec", "-D", "OWN=" + r.Folder}
	rules := profile
	for i, path := range r.Readable {
		command = append(command, "-D", fmt.Sprintf("READ%d=%s", i, path))
		rules += fmt.Sprintf("(allow file-read-data (subpath (param \"READ%d\")))\n", i)
	}
	return slices.Concat(command, []string{"-p", rules}, argv)
}
