package fault

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
)

func TestAnErrorShowsItsPlace(t *testing.T) {
	bad := i18n.T("bad", "잘못")
	for _, c := range []struct {
		err    Error
		en, ko string
	}{
		{Error{Msg: bad}, "bad", "잘못"},
		{Error{Msg: bad, Hint: i18n.T("mend it", "고치세요")}, "bad\n    mend it", "잘못\n    고치세요"},
		{Error{Msg: bad, File: "a\x1b.hop"}, `a\x1b.hop: bad`, `a\x1b.hop: 잘못`},
		{Error{Msg: bad, Place: Place{2, 3}}, "input line 2, column 3: bad", "입력 2번째 줄 3번째 글자: 잘못"},
		{
			// The caret allows two columns for the Hangul before it.
			Error{Msg: bad, Place: Place{2, 3}, File: "a.hop", Source: "칸 ?"},
			"a.hop:2:3: bad\n    칸 ?\n       ^",
			"a.hop:2:3: 잘못\n    칸 ?\n       ^",
		},
	} {
		if got := c.err.Error(); got != c.en {
			t.Errorf("got %q, want %q", got, c.en)
		}
		if got := c.err.In(i18n.Korean); got != c.ko {
			t.Errorf("got %q, want %q", got, c.ko)
		}
	}
}

func TestWrapKeepsTheKindAndTheCause(t *testing.T) {
	cause := New(Input, "too few", "부족")
	err := Wrap(cause, "case %d: %s", "%d번: %s", 2)
	if got := err.In(i18n.Korean); got != "2번: 부족" {
		t.Errorf("got %q", got)
	}
	if !errors.Is(err, cause) {
		t.Error("the cause is lost")
	}
	if kind := KindOf(fmt.Errorf("outer: %w", err)); kind != Input {
		t.Errorf("the kind is %d, want Input", kind)
	}
	if kind := KindOf(fs.ErrClosed); kind != System {
		t.Errorf("a foreign error has the kind %d, want System", kind)
	}
}

func TestBriefWordsAnyErrorInOneLine(t *testing.T) {
	for _, c := range []struct {
		err    error
		en, ko string
	}{
		{&fs.PathError{Op: "open", Path: "in.txt", Err: fs.ErrNotExist}, "in.txt: no such file", "in.txt: 파일이 없습니다"},
		{fs.ErrPermission, "permission denied", "권한이 없습니다"},
		{errors.New("100% full\nagain"), "100% full", "시스템 오류: 100% full"},
		{&Error{Msg: i18n.T("bad", "잘못"), Hint: i18n.Plain("hint")}, "bad", "잘못"},
	} {
		got := Brief(c.err)
		if got.In(i18n.English) != c.en || got.In(i18n.Korean) != c.ko {
			t.Errorf("got %q and %q, want %q and %q", got.En, got.Ko, c.en, c.ko)
		}
	}
}
