package export

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/submit"
)

func (f file) mode() fs.FileMode {
	if f.isExecutable {
		return 0o755
	}
	return 0o644
}

// writeZip gives every member one date, so that the same package is the same bytes.
func writeZip(path string, contents []file) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range contents {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(f.mode())
		member, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(member, f.content); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return writeFolder(filepath.Dir(path), []file{{name: filepath.Base(path), content: packed.String()}})
}

// writeFolder is files.CreateAll for files in folders of their own, some of them executable.
func writeFolder(dir string, contents []file) (err error) {
	for _, f := range contents {
		if path := filepath.Join(dir, f.name); files.Exists(path) {
			return submit.AlreadyExists(path)
		}
	}
	var made []string
	defer func() {
		if err != nil {
			for _, path := range slices.Backward(made) {
				os.Remove(path)
			}
		}
	}()
	for _, f := range contents {
		path := filepath.Join(dir, f.name)
		made = append(made, missingFolders(filepath.Dir(path))...)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := files.Create(path, []byte(f.content)); err != nil {
			return err
		}
		made = append(made, path)
		if f.isExecutable {
			_ = os.Chmod(path, f.mode()) // some file systems have no modes
		}
	}
	return nil
}

// missingFolders returns the folders down to dir that do not exist, the outermost first.
func missingFolders(dir string) []string {
	if files.Exists(dir) || filepath.Dir(dir) == dir {
		return nil
	}
	return append(missingFolders(filepath.Dir(dir)), dir)
}
