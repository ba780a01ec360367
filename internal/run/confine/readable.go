package confine

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Readable returns the real paths of all that a command may read: the system, and the given tools.
//
// Whatever is private is cut out of any of them that holds it. The user's home, cache and temporary folders
// always are. A tool inside a private folder stays readable, as pyenv's Python in the home must.
func Readable(tools, private []string) (readable []string) {
	home, _ := os.UserHomeDir()
	cache, _ := os.UserCacheDir()
	private = realPaths(append([]string{home, cache, os.TempDir()}, private...))
	for _, path := range realPaths(slices.Concat(systemFolders(), tools)) {
		readable = append(readable, without(path, private)...)
	}
	return readable
}

// realPaths resolves links, and drops repeats and what does not exist.
func realPaths(paths []string) (real []string) {
	for _, path := range paths {
		if path == "" {
			continue
		}
		path, err := filepath.Abs(path)
		if err == nil {
			path, err = filepath.EvalSymlinks(path)
		}
		if err == nil && !slices.Contains(real, path) {
			real = append(real, path)
		}
	}
	return real
}

// without returns paths that cover all of a path but what is private. Landlock can only allow, so a
// folder that holds something private is replaced by its other entries.
func without(path string, private []string) (parts []string) {
	if slices.Contains(private, path) {
		return nil
	}
	inside := strings.TrimSuffix(path, string(filepath.Separator)) + string(filepath.Separator)
	if !slices.ContainsFunc(private, func(p string) bool { return strings.HasPrefix(p, inside) }) {
		return []string{path}
	}
	entries, _ := os.ReadDir(path) // what cannot be listed stays unreadable
	for _, entry := range entries {
		// To allow a link would allow its target. If that is readable, so is the link already.
		if entry.Type()&os.ModeSymlink == 0 {
			parts = append(parts, without(inside+entry.Name(), private)...)
		}
	}
	return parts
}

// Installation returns what must be readable for an executable to work: the folder that holds its bin
// folder, both where it was found and where its links lead.
func Installation(executable string) (paths []string) {
	for _, path := range append(realPaths([]string{executable}), executable) {
		paths = append(paths, path)
		folder := filepath.Dir(path)
		if name := filepath.Base(folder); name != "bin" && name != "shims" {
			continue
		}
		prefix := filepath.Dir(folder)
		if !isShared(prefix) {
			paths = append(paths, prefix)
			continue
		}
		for _, name := range []string{"bin", "lib", "lib64", "libexec", "include"} {
			paths = append(paths, filepath.Join(prefix, name))
		}
	}
	return paths
}

// isShared reports whether a folder with a bin folder holds more than tools, such as documents or keys.
func isShared(prefix string) bool {
	home, _ := os.UserHomeDir()
	shared := realPaths([]string{"/", home, filepath.Join(home, ".local"), filepath.Join(home, ".cargo")})
	return slices.ContainsFunc(realPaths([]string{prefix}), func(p string) bool { return slices.Contains(shared, p) })
}
