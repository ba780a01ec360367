package files

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
)

// Create writes a file that does not exist yet. If it fails, no file is left.
func Create(path string, content []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	_, err = f.Write(content)
	if err := errors.Join(err, f.Close()); err != nil {
		os.Remove(path)
		return cannotWrite(path, err)
	}
	return nil
}

// Replace writes a file, which may exist. If it fails, the old one is untouched.
func Replace(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() { // such as /dev/stdout
		return cannotWrite(path, os.WriteFile(path, content, 0o666))
	}
	temporary := temporaryIn(filepath.Dir(path)) // a rename is atomic only within one file system
	if err := Create(temporary, content); err != nil {
		return cannotWrite(path, errors.Unwrap(err))
	}
	if statErr == nil {
		_ = os.Chmod(temporary, old.Mode().Perm()) // some file systems have no modes
	}
	err := rename(temporary, path)
	if err != nil {
		os.Remove(temporary)
	}
	return cannotWrite(path, err)
}

// rename keeps trying for a second on Windows, where an editor or a virus scanner may have
// the old file open for a moment.
func rename(from, to string) error {
	const retries, pause = 20, 50 * time.Millisecond
	err := os.Rename(from, to)
	for i := 0; err != nil && runtime.GOOS == "windows" && i < retries; i++ {
		time.Sleep(pause)
		err = os.Rename(from, to)
	}
	return err
}

// temporaryIn returns a fresh path in a folder.
func temporaryIn(dir string) string {
	return filepath.Join(dir, fmt.Sprintf(".hop-%x.tmp", rand.Uint64()))
}

// CanWriteIn returns an error unless files can be made in a folder, or it can be made.
func CanWriteIn(dir string) error {
	nearest := dir
	for !Exists(nearest) && filepath.Dir(nearest) != nearest {
		nearest = filepath.Dir(nearest)
	}
	probe := temporaryIn(nearest)
	if err := Create(probe, nil); err != nil {
		return cannotWrite(dir, errors.Unwrap(err))
	}
	return os.Remove(probe)
}

// CreateAll writes new files in a folder: all of them, or none.
func CreateAll(dir string, contents iter.Seq2[string, []byte]) (err error) {
	var made []string
	defer func() {
		if err == nil {
			return
		}
		for _, path := range slices.Backward(made) {
			os.Remove(path)
		}
	}()
	if !Exists(dir) {
		made = append(made, dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return cannotWrite(dir, err)
	}
	for name, content := range contents {
		path := filepath.Join(dir, name)
		if err := Create(path, content); err != nil {
			return err
		}
		made = append(made, path)
	}
	return nil
}

// CreateUnused writes a file under a path, or as NAME-2.EXT and so on if another file has that
// name. It returns the path, which may be that of an older file with the same content.
func CreateUnused(path string, content []byte) (string, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		err := Create(path, content)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		if holds(path, content) {
			return path, nil
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// holds reports whether an ordinary file has exactly some content.
func holds(path string, content []byte) bool {
	if !IsPlain(path) {
		return false
	}
	old, err := Read(path, int64(len(content))+1)
	return err == nil && bytes.Equal(old, content)
}

// cannotWrite names the user's path in place of ours. It returns nil for a nil cause.
func cannotWrite(path string, cause error) error {
	if cause == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	return fault.Wrap(cause, "cannot write %s: %s", "%s에 쓸 수 없습니다: %s", term.Safe(path))
}
