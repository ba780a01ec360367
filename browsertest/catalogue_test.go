package browsertest

import (
	"flag"
	"strings"
	"testing"
)

var everyPuzzle = flag.Bool("every-puzzle", false, "open the practice view of every puzzle, and not only each track's first")

func TestAPuzzleOpensWithItsStatementAndItsAnswer(t *testing.T) {
	b := open(t)
	b.serve("0", "")
	b.await(text("#groups"), "Maze")
	rows := "#groups li:first-child a"
	if *everyPuzzle {
		rows = "#groups li a"
	}
	for name := range strings.SplitSeq(b.value("[...document.querySelectorAll("+quoted(rows)+")].map((a) => a.hash.slice(1))"), ",") {
		title := b.value(element(`a.row[href="#`+name+`"] strong`) + ".firstChild.textContent")
		b.goTo(name)
		b.await(`"<" + `+text("#statement h1")+` + ">" + (`+element("#answer:not(.stale):not(:empty)")+" !== null)", "<"+title+">true")
		b.await(howMany(code), "<1>")
		b.shoot("puzzle-" + name)
		if trouble := b.value(texts("#answer.trouble, #input-note:not([hidden]), #remarks p, .notice p")); trouble != "" {
			t.Errorf("%s: %s", name, trouble)
		}
		b.expect(howMany("#statement [style], #picture [style]"), "<0>") // the policy would refuse it
		b.expect(quoted(name)+" && "+element("#description")+".scrollWidth <= "+element("#description")+".clientWidth", "true")
	}
}
