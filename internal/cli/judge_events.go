package cli

import (
	"sync/atomic"
	"time"

	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/present/report"
)

// progressEvery is the least time between two progress events of one stage.
const progressEvery = 200 * time.Millisecond

func (j *judging) isForPeople() bool { return !j.asJSON && !j.asEvents }

// envelope returns the first fields of a report's JSON. file is empty except in a class.
func (j *judging) envelope(file string) report.Envelope {
	if j.asEvents {
		return report.Envelope{Event: report.Done, File: file}
	}
	return report.Envelope{File: file}
}

// follow returns options under which a run is shown as it goes, until stop is called. In a
// class, file is the source, and prefix goes before its line of progress.
func (j *judging) follow(options judge.Options, file, prefix string) (_ judge.Options, stop func()) {
	if j.asEvents {
		options.Emit = report.Thinned(progressEvery, func(e judge.Event) {
			j.out.print(string(report.EventJSON(e, j.Lang, file)))
		})
		return options, func() {}
	}
	var live report.Live
	var status atomic.Value
	status.Store("")
	show := func() (stop func()) { return showProgress(func() string { return status.Load().(string) }) }
	hide := show()
	options.Emit = func(e judge.Event) {
		news := live.Take(e)
		status.Store(prefix + term.Safe(live.Status().In(j.Lang)))
		if !news.IsZero() && file == "" && j.isForPeople() {
			hide()
			j.note(news)
			hide = show()
		}
	}
	return options, func() { hide() }
}
