package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestEachFileHasItsOwnHistory(t *testing.T) {
	b := open(t)
	b.writeFile("frog.cpp", "// C++")
	b.serve("0", "#frog")
	b.choose("#file", "frog.py")
	b.paste(code, "# one")
	b.awaitFile("frog.py", "# one")
	b.paste(code, "# two")
	b.choose("#file", "frog.cpp")
	b.focus(code)
	b.ctrl("z")
	b.keys(" ")
	b.awaitFile("frog.cpp", " // C++")
	b.awaitFile("frog.py", "# two")
	b.choose("#file", "frog.py")
	b.focus(code)
	b.ctrl("z")
	b.awaitFile("frog.py", "# one")

	const java = "import java.util.*;\nclass Main {}"
	b.paste(code, java)
	b.click("#offer button")
	b.awaitFile("frog.java", java)
	b.awaitFile("frog.py", "# one")
	b.goTo("maze")
	b.await(element("#file")+".value", "maze.java")
	b.choose("#file", "maze.py")
	b.goTo("frog")
	b.await(element("#file")+".value", "frog.java")
}

func TestEditsSurviveAReloadAndAChangeOnTheDisk(t *testing.T) {
	b := open(t)
	b.serve("0", "#frog")
	b.await(howMany(ownInput), "<1>")
	b.hold("save")
	b.hold("keep-inputs")
	b.paste(code, "# never sent")
	b.paste(ownInput, "10000\n"+strings.Repeat("1         ", 10000)+"\n1 10000\n")
	b.reload()
	b.awaitFile("frog.py", "# never sent")
	b.await(text(ownInput), "100001   ")
	b.awaitAnswer("1")
	b.value("localStorage.clear()") // as on another port
	b.reload()
	b.await(text(ownInput), "1 10000")

	b.await(text(code), "never sent")
	b.writeFile("frog.py", "# saved elsewhere")
	b.await(text(code), "saved elsewhere")

	const puzzle = "read n in 1..9\ncells 0..9\nmove x + 1\nfrom 0\nto n\n"
	b.writeFile("own.hop", puzzle)
	b.goTo("own.hop")
	b.await(text(rules), "cells")
	b.click("#tab-rules")
	release := b.hold("save")
	b.focus(rules)
	b.keys("#one")
	b.writeFile("own.hop", puzzle+"# theirs\n")
	release()
	b.keys(" two")
	b.await(text("#notices"), "own.copy.hop")
	b.keys(" three\r")
	b.awaitFile("own.copy.hop", "#one two three\n"+puzzle)
	b.awaitFile("own.hop", puzzle+"# theirs\n")
}

func TestEditsSurviveARestart(t *testing.T) {
	b := open(t)
	stop := b.serve("0", "#frog")
	port := b.value("location.port")
	b.await(text(code), "import")
	stop()
	b.paste(code, "# while it was down")
	b.await(text("#notices"), "has stopped. Start it again, and go on at its new address. Not saved yet: frog.py")
	b.shoot("practice-stopped")
	b.writeFile("frog.py", "# on the disk")

	address, stop := b.start(port)
	b.await(text("#notices"), "from an earlier start")
	b.navigate(address + "#frog")
	b.awaitFile("frog.copy.py", "# while it was down")
	b.awaitFile("frog.py", "# on the disk")
	b.await(text("#notices"), "frog.copy.py")

	b.choose("#file", "frog.py")
	address, _ = b.start("0") // before the other ends, so that the ports differ
	stop()
	b.paste(code, "# for another port")
	b.await(text("#notices"), "Not saved yet")
	b.click("#notices .notice:last-child button")
	b.keys(address + "\r")
	b.awaitFile("frog.py", "# for another port")
	b.await(text("#notices"), "Everything is saved")
}

// compose types as a Korean keyboard does: a syllable passes through its states, and the last is committed.
func (b *browser) compose(states ...string) {
	b.Helper()
	for _, state := range states[:len(states)-1] {
		composition := input.ImeSetCompositionParams{Text: state, SelectionStart: 1, SelectionEnd: 1}
		if _, err := chromedp.Call(b.ctx, input.ImeSetComposition, composition); err != nil {
			b.Fatal(err)
		}
	}
	if last := states[len(states)-1]; last != "" {
		if _, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: last}); err != nil {
			b.Fatal(err)
		}
	}
}

func TestKoreanIsTypedAndSavedInTheFilesOwnForm(t *testing.T) {
	b := open(t)
	const head = "# coding: cp949\r\n# \xb0\xa1\r\n"
	b.writeFile("frog.py", head)
	b.serve("0", "#frog")
	b.await(text("#solution .state"), "CP949 · CRLF")
	b.paste(code, "# coding: cp949\n# 가\n")
	b.keys("if 1:\rprint(\"")
	b.compose("ㅎ", "하", "한", "한")
	b.compose("ㄱ", "그", "")
	b.awaitFile("frog.py", head+"if 1:\r\n    print(\"\xc7\xd1\xb1\xd7\")") // a save in mid-syllable
	b.compose("글", "긁", "글")
	b.compose("가", "가")
	b.keys("\")\r")
	const typed = head + "if 1:\r\n    print(\"\xc7\xd1\xb1\xdb\xb0\xa1\")\r\n    "
	b.awaitFile("frog.py", typed)

	b.compose("😀")
	b.await(text("#notices"), `is in CP949, which cannot hold the "😀" on line 5`)
	b.await(text("#solution .state"), "Not saved")
	b.awaitFile("frog.py", typed)
	b.click("#notices button")
	b.awaitFile("frog.py", "# coding: cp949\r\n# 가\r\nif 1:\r\n    print(\"한글가\")\r\n    😀")
	b.await(howMany(".notice"), "<0>")
}
