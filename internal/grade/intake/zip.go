package intake

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
)

// The sizes are those that a zip file declares, so a refusal unpacks nothing. Package zip fails on a
// member that is larger than it declares.
const (
	maxOuterZip = 1 << 30   // unpacked
	maxInnerZip = 100 << 20 // packed, and also unpacked with all the zip files inside it
	maxMembers  = 100_000
	maxDepth    = 3 // of inner zip files
)

// room is what a zip file may still unpack to.
type room struct {
	most, bytes    uint64 // allowed, and used
	members, depth int
}

func (r *reader) outerZip(name string, size int64) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return r.zip("", file, size, &room{most: maxOuterZip})
}

// innerZip adds all the files of a zip file that someone handed in, or none.
func (r *reader) innerZip(name string, content []byte, within *room) error {
	if within == nil {
		within = &room{most: maxInnerZip}
	}
	within.depth++
	defer func() { within.depth-- }()
	switch {
	case len(content) > maxInnerZip:
		return tooLarge(maxInnerZip)
	case within.depth > maxDepth:
		return fault.New(fault.Usage, "zip files are nested more than %d deep", "zip 파일이 %d겹 넘게 중첩되어 있습니다", maxDepth)
	}
	before := len(r.files)
	err := r.zip(name, bytes.NewReader(content), int64(len(content)), within)
	if err != nil {
		r.files = r.files[:before]
	}
	return err
}

func (r *reader) zip(shown string, content io.ReaderAt, size int64, space *room) error {
	archive, err := zip.NewReader(content, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // which is refused below, by name
		return fault.New(fault.Usage, "the zip file is damaged, or is not one", "zip 파일이 손상되었거나 zip 형식이 아닙니다")
	}
	names := namesIn(archive)
	for i, member := range archive.File {
		if err := space.admit(member, names[i]); err != nil {
			return err
		}
	}
	within := space
	if space.depth == 0 { // each student's own zip file has its own room
		within = nil
	}
	isListed := map[string]bool{}
	for i, member := range archive.File {
		parts := strings.Split(path.Clean(names[i]), "/")
		isFile := !strings.HasSuffix(names[i], "/") && !member.Mode().IsDir()
		if clutter := slices.IndexFunc(parts, isClutter); clutter >= 0 {
			parts = parts[:clutter]
			isFile = false
		}
		name := shown
		for depth, part := range parts {
			name = path.Join(name, part)
			// A zip file need not list its folders.
			if isFolder := !isFile || depth < len(parts)-1; isFolder && !isListed[name] {
				isListed[name] = true
				r.files = append(r.files, File{Path: name, IsFolder: true})
			}
		}
		if isFile {
			if err := r.file(name, member.Mode(), member.Open, within); err != nil {
				return unreadable(names[i], err)
			}
		}
		if err := r.mustStop(); err != nil {
			return err
		}
	}
	return nil
}

// admit returns why a member makes its zip file unacceptable, or nil.
func (space *room) admit(member *zip.File, name string) error {
	const encrypted, longestName, deepestName = 1, 4096, 64
	hasDrive := len(name) > 2 && name[1:3] == ":/"
	space.members++
	switch {
	case strings.HasPrefix(name, "/") || hasDrive || slices.Contains(strings.Split(name, "/"), ".."):
		return fault.New(fault.Usage, "the zip file would unpack %s outside its folder",
			"zip 파일에 폴더 밖으로 풀리는 경로가 있습니다: %s", term.Short(name, 100))
	case len(name) > longestName || strings.Count(name, "/") > deepestName:
		return fault.New(fault.Usage, "the zip file has a path that is too long: %s", "zip 파일에 너무 긴 경로가 있습니다: %s",
			term.Short(name, 100))
	case member.Flags&encrypted != 0:
		return fault.New(fault.Usage, "the zip file needs a password; unpack it first", "zip 파일에 암호가 걸려 있습니다. 먼저 압축을 푸세요")
	case member.UncompressedSize64 > space.most-space.bytes:
		return tooLarge(int64(space.most))
	case space.members > maxMembers:
		return fault.New(fault.Usage, "the zip file holds more than %s files", "zip 파일에 든 파일이 %s개를 넘습니다",
			term.Grouped(maxMembers))
	}
	space.bytes += member.UncompressedSize64
	return nil
}

// namesIn returns the members' names in UTF-8, with slashes. Those in a code page are decoded together,
// since one short name in CP949 can pass for UTF-8.
func namesIn(archive *zip.Reader) (names []string) {
	var unmarked []byte
	for _, member := range archive.File {
		if member.NonUTF8 {
			unmarked = append(append(unmarked, member.Name...), '\n')
		}
	}
	codePage := charset.Legacy(unmarked)
	for _, member := range archive.File {
		name := member.Name
		if member.NonUTF8 && codePage != nil {
			name, _ = codePage.NewDecoder().String(name) // it replaces what it cannot decode
		}
		names = append(names, norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))
	}
	return names
}

func tooLarge(most int64) error {
	return fault.New(fault.Usage, "it unpacks to more than %s, the most that is read", "압축을 푼 크기가 한도인 %s보다 큽니다",
		limit.FormatSize(most))
}

func unreadable(name string, cause error) error {
	if errors.Is(cause, zip.ErrAlgorithm) {
		return fault.New(fault.Usage, "the zip file packs %s by an unusual method; unpack it first",
			"zip 파일이 지원하지 않는 방식으로 압축되어 있습니다(%s). 먼저 압축을 푸세요", term.Safe(name))
	}
	return fault.New(fault.Usage, "the zip file is damaged at %s", "zip 파일이 손상되었습니다(%s)", term.Safe(name))
}
