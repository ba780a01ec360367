package web

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/submit"
)

// A textFile is a file as the page edits it.
//
// The page sends back the encoding and the line end that it was given. They cannot be found anew
// at each save, since a file may be empty, or all ASCII, for a moment between two keystrokes.
type textFile struct {
	File     string `json:"file"`
	Text     string `json:"text"`     // with \n line ends
	Version  string `json:"version"`  // of the bytes that Text was made from; empty if there is no such file yet
	Encoding string `json:"encoding"` // a name in encodings
	LineEnd  string `json:"lineEnd"`
}

// A write is the version that an editor has left in a file.
type write struct{ writer, version string }

func versionOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// read returns a file, and its text with the line ends that it has on the disk.
func (f *folder) read(name string) (file textFile, asSaved string, err error) {
	file.File = name
	path, err := f.pathOf(name)
	if err != nil || !files.Exists(path) {
		return file, "", err
	}
	content, err := files.Read(path, submit.MaxSource+1)
	if len(content) > submit.MaxSource {
		err = fault.New(fault.Limit, "%s is too large to edit here", "%s 파일은 너무 커서 여기서 편집할 수 없습니다", term.Quote(name))
	}
	asSaved = charset.Decode(content)
	file.Text = withNewlines(asSaved)
	file.Version = versionOf(content)
	file.Encoding = encodingOf(content, asSaved)
	file.LineEnd = usualLineEnd(asSaved)
	return file, asSaved, err
}

// bytesOf returns what an edit comes to on the disk, and the file as it is there now.
func (f *folder) bytesOf(edit *textFile) (content []byte, current textFile, err error) {
	current, asSaved, err := f.read(edit.File)
	if err != nil {
		return nil, current, err
	}
	edit.Encoding = cmp.Or(edit.Encoding, current.Encoding, utf8Name)
	edit.LineEnd = cmp.Or(edit.LineEnd, current.LineEnd, "\n")
	content, err = encode(withLineEnds(edit.Text, edit.LineEnd, asSaved), edit.Encoding, edit.File)
	return content, current, err
}

// save writes an edit of the given version. If somebody else has changed the file since, the edit
// goes to a new file beside it, so that neither is lost.
func (f *folder) save(edit textFile, writer string) (textFile, error) {
	f.writing.Lock()
	defer f.writing.Unlock()
	content, current, err := f.bytesOf(&edit)
	if err != nil {
		return current, err
	}
	// A page that is reloaded during a save never learns of the version that it made.
	isOwnChange := writer != "" && f.lastWrites[edit.File] == write{writer, current.Version}
	target := filepath.Join(f.path, edit.File)
	switch {
	case current.Version == versionOf(content):
	case current.Version == "", current.Version == edit.Version, isOwnChange:
		err = files.Replace(target, content)
	case current.Text == edit.Text:
		return current, nil
	default:
		extension := filepath.Ext(target)
		target, err = files.CreateUnused(strings.TrimSuffix(target, extension)+".copy"+extension, content)
		edit.File = path.Join(path.Dir(edit.File), filepath.Base(target))
	}
	if err != nil {
		return current, err
	}
	edit.Version = versionOf(content)
	f.lastWrites[edit.File] = write{writer, edit.Version}
	return edit, nil
}

func (s *Server) open(c *call) (any, error) {
	file, _, err := s.folder.read(c.File)
	return file, err
}

func (s *Server) save(c *call) (any, error) { return s.folder.save(c.textFile, c.Writer) }
