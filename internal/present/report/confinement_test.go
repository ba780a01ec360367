package report

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
)

func TestAReportClaimsOnlyTheProtectionsThatHeld(t *testing.T) {
	for _, c := range []struct {
		held       runner.Confinement
		text, json string
	}{
		{runner.Confinement{Asked: true}, "NOT confined", `{"reading":false,"writing":false,"network":false}`},
		{
			runner.Confinement{Asked: true, Reading: true, Writing: true},
			"but NOT from using the network", `{"reading":true,"writing":true,"network":false}`,
		},
		{runner.Confinement{Asked: true, Reading: true, Writing: true, Network: true}, "Confined:", `"network":true`},
		{runner.Confinement{}, "", ""},
	} {
		r := New(&judge.Result{Verdict: judge.Accepted, Confinement: c.held}, &syntax.Puzzle{}, i18n.English, Links{})
		text, json := Text(r, term.Style{}), string(JSON(r, Envelope{}))
		isMentioned := strings.Contains(text+json, "onfine")
		if !strings.Contains(text, c.text) || !strings.Contains(json, c.json) || isMentioned != c.held.Asked {
			t.Errorf("%+v: got %s%s", c.held, text, json)
		}
	}
}
