// Package charset reads text as people save and paste it: in any common
// encoding, and with the look-alike characters of web pages.
package charset

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Wide returns the UTF-16 or UTF-32 encoding that a text starting with head is
// in, or nil. Without a byte-order mark, the NULs beside ASCII give it away.
func Wide(head []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	plain := func(i int) bool {
		return i < len(head) && head[i] < 0x7f && (head[i] >= ' ' || '\t' <= head[i] && head[i] <= '\r')
	}
	nul := func(i int) bool { return i < len(head) && head[i] == 0 }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), plain(0) && nul(1) && plain(2) && nul(3):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case nul(0) && plain(1) && nul(2) && plain(3):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// Legacy returns the Windows code page that sample is in, Korean before
// Western, or nil for UTF-8. The sample may stop in mid-character.
func Legacy(sample []byte) encoding.Encoding {
	valid := sample
	for len(valid) > 0 {
		r, size := utf8.DecodeRune(valid)
		if r == utf8.RuneError && size == 1 {
			break
		}
		valid = valid[size:]
	}
	if !utf8.FullRune(valid) {
		return nil
	}
	decoded, err := korean.EUCKR.NewDecoder().Bytes(sample)
	if err == nil && !bytes.ContainsRune(bytes.TrimSuffix(decoded, []byte("\ufffd")), utf8.RuneError) {
		return korean.EUCKR
	}
	return charmap.Windows1252
}

// Decode returns a whole file as UTF-8, with no byte-order mark.
func Decode(file []byte) string {
	enc := Wide(file)
	if enc == nil && !utf8.Valid(file) {
		enc = Legacy(append(bytes.Clone(file), '\n'))
	}
	if enc != nil {
		if decoded, err := enc.NewDecoder().Bytes(file); err == nil {
			file = decoded
		}
	}
	return string(bytes.TrimPrefix(file, []byte("\ufeff")))
}
