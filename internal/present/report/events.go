package report

import (
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
)

// A Live follows the events of one run, and says how things stand.
type Live struct {
	last    judge.Event
	failure *judge.Failure // the smallest so far
}

// Take notes an event. It returns the news in it that should stay in view, if any.
func (v *Live) Take(e judge.Event) (news i18n.Text) {
	v.last = e
	if e.Failure != nil {
		v.failure = e.Failure
	}
	switch e.Kind {
	case judge.Passed:
		return i18n.T("Passed all %s tests. Now trying more inputs.", "테스트 %s개를 모두 통과했습니다. 입력을 더 시험해 봅니다.",
			term.Grouped(e.Tests))
	case judge.Failed:
		return i18n.T("%s on %s. Now making it smaller.", "%s, 입력은 %s입니다. 더 작은 입력을 찾습니다.",
			headline(e.Failure.Verdict), glimpse(e.Failure.Input))
	}
	return i18n.Text{}
}

// Status returns one line on what the judge is doing, with the smallest failure so far.
func (v *Live) Status() i18n.Text {
	doing := i18n.T("%s runs: %s", "%s회 실행: %s", term.Grouped(v.last.Runs), activity(v.last.Activity))
	if v.failure == nil {
		return doing
	}
	return i18n.T("%s; so far %s", "%s. 지금까지는 %s", doing, glimpse(v.failure.Input))
}

// glimpse shows a short input whole, and of a long one its start and its size.
func glimpse(input string) string {
	const columns = 40
	shown := "`" + oneLine(input, columns) + "`"
	if len(input) <= columns {
		return shown
	}
	return shown + " (" + limit.FormatSize(int64(len(input))) + ")"
}

func activity(a judge.Activity) i18n.Text {
	for _, g := range groups {
		if a == judge.Trying(g.Group) {
			return g.title
		}
	}
	switch a {
	case judge.Building:
		return i18n.T("building", "빌드하는 중")
	case judge.Rerunning:
		return i18n.T("running a slow input again, alone", "느린 입력을 단독으로 다시 실행하는 중")
	case judge.Shrinking:
		return i18n.T("shrinking a failing input", "틀린 입력을 줄이는 중")
	case judge.Diagnosing:
		return i18n.T("looking for the mistake", "실수의 원인을 찾는 중")
	case judge.Sanitizing:
		return i18n.T("looking for faults of memory", "메모리 오류를 찾는 중")
	}
	return i18n.T("choosing inputs", "입력을 고르는 중")
}

// Thinned passes on every event but the progress that comes too soon after the same stage's last.
func Thinned(gap time.Duration, emit func(judge.Event)) func(judge.Event) {
	var stage judge.Activity
	var shown time.Time
	return func(e judge.Event) {
		if e.Kind == judge.Progress && e.Activity == stage && time.Since(shown) < gap {
			return
		}
		stage = e.Activity
		shown = time.Now()
		emit(e)
	}
}
