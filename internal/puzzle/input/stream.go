package input

import (
	"bytes"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input/scan"
)

const (
	// bufferSize stays inside a level-2 cache, and makes system calls rare.
	bufferSize = 256 << 10
	// lookahead is how much of a line decides what kind of line it is.
	lookahead = 4 << 10

	endOfInput = -1
)

// A stream is buffered UTF-8 that knows its place. It detects UTF-16 at the
// start and a Windows code page at the first byte beyond ASCII, and from there
// on reads through a decoder.
type stream struct {
	src     io.Reader
	buf     []byte // the unread bytes are buf[pos:], and pos >= scan.Margin
	pos     int
	size    int64 // of the source in bytes, or 0 if unknown
	drained bool  // src has no more, or has failed
	readErr error // why it failed

	checkedWide   bool // for UTF-16
	checkedLegacy bool // for a code page

	place   fault.Place // of buf[pos]
	afterCR bool        // so a \n that comes next ends no further line
}

func newStream(src io.Reader) stream {
	s := stream{src: src, pos: scan.Margin, place: fault.Place{Line: 1, Col: 1}}
	switch src := src.(type) {
	case interface{ Len() int }:
		s.size = int64(src.Len())
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := src.Stat(); err == nil && info.Mode().IsRegular() {
			s.size = info.Size()
		}
	}
	capacity := int64(bufferSize)
	if s.size > 0 {
		capacity = min(capacity, s.size+2*lookahead)
	}
	s.buf = limit.Scratch[byte](int(capacity))[:scan.Margin]
	return s
}

func (s *stream) unread() []byte { return s.buf[s.pos:] }

// fill reads more, and reports whether it got any.
func (s *stream) fill() bool {
	if s.drained {
		return false
	}
	kept := scan.Margin + copy(s.buf[scan.Margin:], s.unread())
	n, err := io.ReadAtLeast(s.src, s.buf[kept:cap(s.buf)], 1)
	s.buf = s.buf[:kept+n]
	s.pos = scan.Margin
	s.drained = err != nil
	if s.drained && err != io.EOF {
		s.readErr = err
	}
	return n > 0
}

// discard empties the buffer.
func (s *stream) discard() {
	s.buf = s.buf[:scan.Margin]
	s.pos = scan.Margin
}

// resumeAt goes on from an offset in the source. The caller keeps the place right.
func (s *stream) resumeAt(src io.Seeker, offset int64) {
	s.discard()
	_, s.readErr = src.Seek(offset, io.SeekStart)
	s.drained = s.readErr != nil
}

// rawLine returns the unread part of the line, up to lookahead bytes. It never
// waits for a later line, which a terminal may not have yet.
func (s *stream) rawLine() []byte {
	for {
		line := s.unread()[:min(len(s.unread()), lookahead)]
		if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
			return line[:end]
		}
		if len(line) == lookahead || !s.fill() {
			return s.unread()[:len(line)]
		}
	}
}

// restOfLine is rawLine, decoded.
func (s *stream) restOfLine() string {
	if !s.checkedLegacy && bytes.ContainsFunc(s.rawLine(), func(r rune) bool { return r >= utf8.RuneSelf }) {
		s.detectLegacy()
	}
	return string(s.rawLine())
}

// detectWide looks for UTF-16. It waits for four bytes, so it is not for a terminal, which is UTF-8 anyway.
func (s *stream) detectWide() {
	s.checkedWide = true
	for len(s.unread()) < 4 && s.fill() {
	}
	if enc := charset.Wide(s.unread()); enc != nil {
		s.decode(enc)
	}
}

// detectLegacy looks for a code page in the rest of the line.
func (s *stream) detectLegacy() {
	s.checkedLegacy = true
	line := s.rawLine()
	if enc := charset.Legacy(s.unread()[:min(len(line)+1, len(s.unread()), lookahead)]); enc != nil {
		s.decode(enc)
	}
}

// decode reads all that is unread through a decoder.
func (s *stream) decode(enc encoding.Encoding) {
	var rest io.Reader = bytes.NewReader(bytes.Clone(s.unread()))
	if !s.drained {
		rest = io.MultiReader(rest, s.src)
	}
	s.src = enc.NewDecoder().Reader(rest)
	s.discard()
	s.drained = false
	s.checkedLegacy = true
}

// look returns the next character, folded to ASCII where it can be, and its size.
func (s *stream) look() (rune, int) {
	if s.pos < len(s.buf) && s.buf[s.pos] < utf8.RuneSelf {
		return rune(s.buf[s.pos]), 1
	}
	if s.pos == len(s.buf) {
		if !s.fill() {
			return endOfInput, 0
		}
		return s.look()
	}
	if !s.checkedLegacy {
		s.detectLegacy()
		return s.look()
	}
	for !utf8.FullRune(s.unread()) && s.fill() {
	}
	r, size := utf8.DecodeRune(s.unread())
	return charset.Fold(r), size
}

// advance moves past the character that look returned.
func (s *stream) advance(r rune, size int) {
	s.pos += size
	switch {
	case r == '\n' && s.afterCR, r == '\ufeff': // these take no column
	case r == '\n' || r == '\r':
		s.place = fault.Place{Line: s.place.Line + 1, Col: 1}
	default:
		s.place.Col++
	}
	s.afterCR = r == '\r'
}

// advanceClean moves past n bytes that a scanner took: ASCII, from the end of
// one number to the end of another.
func (s *stream) advanceClean(n int, spacesOnly bool) {
	s.movePlace(s.unread()[:n], spacesOnly)
	s.pos += n
}

// movePlace moves the place past such bytes.
func (s *stream) movePlace(taken []byte, spacesOnly bool) {
	lines := 0
	if !spacesOnly {
		lines = bytes.Count(taken, []byte("\n")) + bytes.Count(taken, []byte("\r")) - bytes.Count(taken, []byte("\r\n"))
	}
	if lines == 0 {
		s.place.Col += len(taken)
		return
	}
	s.place.Line += lines
	s.place.Col = len(taken) - bytes.LastIndexAny(taken, "\r\n")
}
