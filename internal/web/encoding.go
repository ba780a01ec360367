package web

import (
	"bytes"
	"errors"
	"iter"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/term"
)

// This file writes a text back the way that its file had it.

const (
	utf8Name    = "UTF-8"
	unknownName = "?" // no encoding gives the file's bytes back
)

// errUnwritable is the cause of the error for a text that its file's encoding cannot hold.
var errUnwritable = errors.New("not in the file's encoding")

// encodings yields all that charset.Decode reads, by name. ASCII counts as the first.
func encodings(yield func(string, encoding.Encoding) bool) {
	for _, e := range []struct {
		name string
		encoding.Encoding
	}{
		{utf8Name, unicode.UTF8},
		{"UTF-8 BOM", unicode.UTF8BOM},
		{"CP949", korean.EUCKR},
		{"Windows-1252", charmap.Windows1252},
		{"UTF-16LE BOM", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16BE BOM", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
		{"UTF-32LE BOM", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)},
		{"UTF-32BE BOM", utf32.UTF32(utf32.BigEndian, utf32.UseBOM)},
	} {
		if !yield(e.name, e.Encoding) {
			return
		}
	}
}

// encodingOf names the encoding that turns a file's decoded text back into its bytes.
func encodingOf(content []byte, text string) string {
	for name, e := range encodings {
		if again, err := e.NewEncoder().Bytes([]byte(text)); err == nil && bytes.Equal(again, content) {
			return name
		}
	}
	return unknownName
}

// encode returns the bytes of a text for a file, or says which character stands in the way.
func encode(text, encodingName, file string) ([]byte, error) {
	refusal := fault.New(fault.Usage, "%s has bytes that cannot be written back as they are",
		"%s 파일에는 원래대로 다시 저장할 수 없는 바이트가 있습니다", term.Safe(file))
	for name, e := range encodings {
		if name != encodingName {
			continue
		}
		content, err := e.NewEncoder().Bytes([]byte(text))
		if err == nil {
			return content, nil
		}
		at := strings.IndexFunc(text, func(r rune) bool {
			_, err := e.NewEncoder().String(string(r))
			return err != nil
		})
		refusal = fault.New(fault.Usage, "%s is in %s, which cannot hold the %.1q on line %d",
			"%[1]s 파일의 인코딩은 %[2]s인데, %[4]d번째 줄의 %.1[3]q 문자는 이 인코딩으로 저장할 수 없습니다",
			term.Safe(file), name, text[at:], 1+strings.Count(text[:at], "\n"))
	}
	refusal.Cause = errUnwritable
	return nil, refusal
}

// lines yields each line of a text and its end, which is empty for the last. It takes \r, \n and \r\n.
func lines(text string) iter.Seq2[string, string] {
	return func(yield func(line, end string) bool) {
		for {
			at := strings.IndexAny(text, "\r\n")
			if at < 0 {
				yield(text, "")
				return
			}
			next := at + 1
			if strings.HasPrefix(text[at:], "\r\n") {
				next++
			}
			if !yield(text[:at], text[at:next]) {
				return
			}
			text = text[next:]
		}
	}
}

func withNewlines(text string) string { return withLineEnds(text, "\n", "") }

func usualLineEnd(text string) string {
	usual := "\n"
	counts := map[string]int{}
	for _, end := range lines(text) {
		counts[end]++
		if end != "" && counts[end] > counts[usual] {
			usual = end
		}
	}
	return usual
}

// withLineEnds ends each line of a text as it ended before, since a file may mix its line ends.
// A new line gets the usual one.
func withLineEnds(text, usual, before string) string {
	ends := map[string][]string{} // of the lines with one text, in order
	for line, end := range lines(before) {
		if end != "" {
			ends[line] = append(ends[line], end)
		}
	}
	var out strings.Builder
	last := ""
	for line, end := range lines(text) {
		out.WriteString(line)
		if end == "" {
			break
		}
		end = usual
		if old := ends[line]; len(old) > 0 {
			end = old[0]
			ends[line] = old[1:]
		}
		if last == "\r" && line == "" && end == "\n" { // together they would be one line end
			end = "\r"
		}
		out.WriteString(end)
		last = end
	}
	return out.String()
}
