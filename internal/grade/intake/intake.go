// Package intake copies what was handed in, a folder or a zip file, into memory. Nothing is unpacked on
// disk and no link is followed, so no name can lead anywhere, and no program can change a source later.
package intake

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/run/toolchain"
)

const (
	maxSource = 1 << 20 // sixteen times what judges usually take
	maxRead   = 1 << 30 // over all sources and inner zip files
	maxListed = 2 * maxMembers
)

// A File is one that was handed in, or a folder.
type File struct {
	Path     string // from the top, in UTF-8 with slashes; it goes through an inner zip file as through a folder
	IsFolder bool
	Content  []byte // only of a source or a header
	Err      error  // why it cannot be used, which costs nobody else anything
}

// A reader gathers files. An error that its methods return refuses all that they were reading.
type reader struct {
	ctx   context.Context
	files []File
	read  int64 // bytes
}

var errTooMuch = errors.New("too much was read")

// Read returns the files and folders under a folder or in a zip file, in order of path. It leaves out
// hidden files, and what tools leave behind.
func Read(ctx context.Context, root string) ([]File, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, err
	}
	r := &reader{ctx: ctx}
	switch {
	case info.IsDir():
		err = r.folder(root, "")
	case IsZip(root) && info.Mode().IsRegular():
		err = r.outerZip(root, info.Size())
	default:
		return nil, fault.New(fault.Usage,
			"%s is neither a folder nor a .zip file; unpack another kind of archive first, or use `hop judge` on one source",
			"폴더도 .zip 파일도 아닙니다: %s. 다른 압축 파일은 먼저 풀고, 소스 파일 하나는 `hop judge`로 채점하세요", term.Safe(root))
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, errTooMuch):
		err = fault.New(fault.Usage, "it holds more than %s of sources, or %s files and folders",
			"소스가 %s보다 많거나, 파일과 폴더가 %s개를 넘습니다", limit.FormatSize(maxRead), term.Grouped(maxListed))
		fallthrough
	case err != nil:
		return nil, fault.Wrap(err, "cannot grade %s: %s", "채점할 수 없습니다: %s: %s", term.Safe(root))
	}
	slices.SortStableFunc(r.files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return r.files, nil
}

// folder reads the folder at dir, whose File.Path is shown.
func (r *reader) folder(dir, shown string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if isClutter(entry.Name()) {
			continue
		}
		onDisk := filepath.Join(dir, entry.Name())
		file := File{Path: path.Join(shown, norm.NFC.String(charset.Decode([]byte(entry.Name()))))}
		if entry.IsDir() {
			file.IsFolder = true
			file.Err = r.folder(onDisk, file.Path)
			r.files = append(r.files, file)
		} else {
			open := func() (io.ReadCloser, error) { return os.Open(onDisk) }
			if file.Err = r.file(file.Path, entry.Type(), open, nil); file.Err != nil {
				r.files = append(r.files, file)
			}
		}
		if err := r.mustStop(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) mustStop() error {
	if r.read > maxRead || len(r.files) > maxListed {
		return errTooMuch
	}
	return r.ctx.Err()
}

// file adds a file, unless it cannot be read. within is what is left to the inner zip file that holds it, if any.
func (r *reader) file(name string, mode fs.FileMode, open func() (io.ReadCloser, error), within *room) (err error) {
	file := File{Path: name}
	switch {
	case mode&fs.ModeSymlink != 0:
		file.Err = fault.New(fault.Usage, "it is a link, which may lead out of the submission, and is not followed",
			"링크는 제출물 밖을 가리킬 수 있어 따라가지 않습니다")
	case !mode.IsRegular():
		file.Err = fault.New(fault.Usage, "it is not an ordinary file", "일반 파일이 아닙니다")
	case IsZip(name):
		content, err := r.content(open, maxInnerZip)
		if err != nil {
			return err
		}
		file.Err = r.innerZip(name, content, within)
		file.IsFolder = file.Err == nil
	case toolchain.IsSource(name) || IsHeader(name):
		if file.Content, err = r.content(open, maxSource); err != nil {
			return err
		}
		if len(file.Content) > maxSource {
			file.Content = nil
			file.Err = fault.New(fault.Usage, "it is over %s, the most for a source", "소스 파일의 한도인 %s보다 큽니다",
				limit.FormatSize(maxSource))
		}
	}
	r.files = append(r.files, file)
	return nil
}

// content returns a file, or more than the most bytes if it has more.
func (r *reader) content(open func() (io.ReadCloser, error), most int64) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, most+1))
	r.read += int64(len(content))
	return content, err
}

// IsZip reports whether a name is that of a zip file.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// IsHeader reports whether a name is that of a header in C or C++.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hh", ".hpp"}, strings.ToLower(path.Ext(name)))
}

func isClutter(name string) bool {
	leftByTools := []string{"__macosx", "__pycache__", "node_modules", "site-packages", "venv", "thumbs.db", "desktop.ini"}
	return strings.HasPrefix(name, ".") || slices.Contains(leftByTools, strings.ToLower(name))
}
