package syntax

import (
	"reflect"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
)

func TestValuesRefusalsAndTheOutputHaveNames(t *testing.T) {
	p, err := Parse("p.hop", []byte(`
name g = "ab" en "key" ko "열쇠"
name debt = -1 "in debt"
name step else "too tired"
name print "the steps"
read g[1..3] in "ab"
cells 1..3
state debt in -1..0 = 0
move step: x + 1
from 1
to 3`))
	if err != nil || p.Notes != nil {
		t.Fatal(err, p)
	}
	want := []ValueName{
		{"g", []int64{'a', 'b'}, i18n.T("key", "열쇠")},
		{"debt", []int64{-1}, i18n.Text{En: "in debt"}},
	}
	if !reflect.DeepEqual(p.About.ValueNames, want) {
		t.Errorf("the values are named %v", p.About.ValueNames)
	}
	if about := p.About; about.Refusals["step"].En != "too tired" || about.Names[OutputName].En != "the steps" {
		t.Errorf("the refusals are %v, and the names %v", about.Refusals, about.Names)
	}
}
