package charset

import (
	"testing"

	"golang.org/x/text/encoding/korean"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, file, want string }{
		{"UTF-8", "칸 1", "칸 1"},
		{"UTF-8 with a mark", "\ufeff칸", "칸"},
		{"UTF-16LE with a mark", "\xff\xfe\x00\xac", "가"},
		{"UTF-16BE with a mark", "\xfe\xff\xac\x00", "가"},
		{"UTF-16LE", "5\x00\n\x00", "5\n"},
		{"UTF-16BE", "\x005\x00\n", "5\n"},
		{"UTF-32LE with a mark", "\xff\xfe\x00\x005\x00\x00\x00", "5"},
		{"Korean Windows", "\xb0\xa1 1", "가 1"},
		{"Western Windows", "caf\xe9 1", "café 1"},
		{"Western Windows, ending as UTF-8 might start", "caf\xe9", "café"},
		{"empty", "", ""},
	} {
		if got := Decode([]byte(c.file)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestASampleMayStopInMidCharacter(t *testing.T) {
	if enc := Legacy([]byte("가나"[:5])); enc != nil {
		t.Errorf("UTF-8 was taken for %v", enc)
	}
	if enc := Legacy([]byte("\xb0\xa1\xb0")); enc != korean.EUCKR {
		t.Errorf("Korean was taken for %v", enc)
	}
}

func TestFold(t *testing.T) {
	for r, want := range map[rune]rune{
		'a': 'a', '\t': '\t', '가': '가', '７': '7', '～': '~', '\u00a0': ' ', '\u3000': ' ', '−': '-', '“': '"', '’': '\'',
	} {
		if got := Fold(r); got != want {
			t.Errorf("Fold(%q) = %q, want %q", r, got, want)
		}
	}
}

func TestInvisibleAndBinary(t *testing.T) {
	for _, r := range "a \n\x00\x1b\u200b\ufeff" {
		if want := r == '\u200b' || r == '\ufeff'; Invisible(r) != want {
			t.Errorf("Invisible(%q) = %v", r, !want)
		}
		if want := r == 0 || r == '\x1b'; Binary(r) != want {
			t.Errorf("Binary(%q) = %v", r, !want)
		}
	}
}

func TestIsFence(t *testing.T) {
	for line, want := range map[string]bool{
		"```": true, " ~~~~ \n": true, "```c++": true, "``": false, "```5 17```": false, "```n = 5": false,
	} {
		if IsFence(line) != want {
			t.Errorf("IsFence(%q) = %v", line, !want)
		}
	}
}
