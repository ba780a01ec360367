package browsertest

import (
	"flag"
	"strings"
	"testing"
)

var everyPuzzle = flag.Bool("every-puzzle", false, "open every puzzle, and not only each track's first")

func TestAPuzzleOpensWithItsStatementAndItsAnswer(t *testing.T) {
	b := open(t)
	b.serve("0", "")
	b.await(text("#groups"), "Maze")
	rows := "#groups li:first-child a"
	if *everyPuzzle {
		rows = "#groups li a"
	}
	names := b.value("[...document.querySelectorAll(" + quoted(rows) + ")].map((a) => a.hash.slice(1))")
	for name := range strings.SplitSeq(names, ",") {
		title := b.value(element(`a.row[href="#`+name+`"] strong`) + ".firstChild.textContent")
		b.goTo(name)
		b.await(text("#statement h1")+" === "+quoted(title), "true")
		b.await(howMany("#answer:not(.stale, :empty), "+code), "<2>")
		b.shoot("puzzle-" + name)
		if trouble := b.value(texts("#answer.trouble, #input-note:not([hidden]), #remarks p, .notice p")); trouble != "" {
			t.Errorf("%s: %s", name, trouble)
		}
		b.expect(howMany("#statement [style], #picture [style]"), "<0>") // the policy would refuse it
		if b.value("((e) => e.scrollWidth > e.clientWidth)("+element("#description")+")") != "false" {
			t.Errorf("%s: the statement is wider than its card", name)
		}
	}

	// No starter looks like another language than its own.
	b.value(`Promise.all([import("./guess.js"), import("./server.js")]).then(async ([{ otherLanguage }, { call }]) => {
		const overviews = await Promise.all(["leetcode:45", "game-map"].map((puzzle) => call("overview", { puzzle })));
		const misfits = overviews.flatMap((overview) => overview.languages)
			.filter((l) => otherLanguage(l.program, l.id) || otherLanguage(l.function ?? "", l.id));
		window.misfits = "<" + misfits.map((l) => l.id) + ">";
	})`)
	b.await("window.misfits", "<")
	b.expect("window.misfits", "<>")
}
