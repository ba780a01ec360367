// Package files reads users' files with errors that name them, and writes files
// whole or not at all.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
)

// Exists reports whether anything has a path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Open opens a file to read.
func Open(path string) (*os.File, error) {
	if IsFolder(path) {
		return nil, fault.New(fault.System, "%s is a folder, not a file", "%s은(는) 파일이 아니라 폴더입니다", term.Safe(path))
	}
	return os.Open(path)
}

// Read returns at most the first most bytes of a file.
func Read(path string, most int64) ([]byte, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, most))
}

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
	temporary := temporaryBeside(path)
	if err := Create(temporary, content); err != nil {
		return cannotWrite(path, errors.Unwrap(err))
	}
	if statErr == nil {
		_ = os.Chmod(temporary, old.Mode().Perm()) // some file systems have no modes
	}
	// On Windows an editor or a virus scanner may have the old file open for a moment.
	err := os.Rename(temporary, path)
	for tries := 0; err != nil && runtime.GOOS == "windows" && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
		err = os.Rename(temporary, path)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return cannotWrite(path, err)
}

func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".hop-%x.tmp", rand.Uint64()))
}

// CanWriteIn returns an error unless files can be made in a folder, or it can be made.
func CanWriteIn(dir string) error {
	nearest := dir
	for !Exists(nearest) && filepath.Dir(nearest) != nearest {
		nearest = filepath.Dir(nearest)
	}
	probe := temporaryBeside(filepath.Join(nearest, "any"))
	if err := Create(probe, nil); err != nil {
		return cannotWrite(dir, errors.Unwrap(err))
	}
	return os.Remove(probe)
}

// CreateAll writes new files in a folder: all of them, or none.
func CreateAll(dir string, contents iter.Seq2[string, []byte]) (err error) {
	var made []string
	defer func() {
		for i := len(made) - 1; i >= 0 && err != nil; i-- {
			os.Remove(made[i])
		}
	}()
	if !Exists(dir) {
		made = append(made, dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return cannotWrite(dir, err)
	}
	for name, content := range contents {
		if err := Create(filepath.Join(dir, name), content); err != nil {
			return err
		}
		made = append(made, filepath.Join(dir, name))
	}
	return nil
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
		if IsPlain(path) {
			if old, _ := Read(path, int64(len(content))+1); bytes.Equal(old, content) {
				return path, nil
			}
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// IsPlain reports whether a path is that of an ordinary file, and not of a link or a device.
func IsPlain(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}
