package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/hopline/hopline/internal/testkit/needs"
)

func TestFromTheCatalogueToAnAcceptedSolution(t *testing.T) { mainFlow(open(t)) }
func TestTheSameInFirefox(t *testing.T)                     { mainFlow(openFirefox(t)) }

func mainFlow(b *browser) {
	needs.Program(b.T, "python3")
	b.serve("0", "")
	b.await(text("#groups"), "Break one wall")
	b.shoot("practice-catalogue")
	b.focus("#search")
	b.keys("백준 2178\r")
	b.await(text("#statement h1")+" + location.hash", "Maze#maze")
	b.awaitAnswer("4")
	b.await(text(code), "import sys")
	b.expect(fmt.Sprintf("getComputedStyle(%s).display", element("#solution .cm-editor")), "flex") // its styles are allowed
	b.shoot("practice-new")

	b.focus(code)
	b.ctrl("a")
	b.keys("if input():\rprint(4")
	b.awaitFile("maze.py", "if input():\n    print(4)")
	b.click("#run")
	b.awaitVerdict("✓ Example 1✗ Example 2")
	b.await(howMany("#failure svg"), "<1>")
	b.shoot("practice-run")
	b.focus(code)
	b.ctrl("\r")
	b.awaitVerdict("Smallest failing input")

	b.click("#tab-hints")
	b.click("#hints button")
	b.await(text("#hints"), "Show hint 2 of 3")
	b.expect(howMany("#hints h2"), "<1>")
	b.click("#tab-editorial")
	b.expect(howMany("#editorial .statement"), "<0>")
	b.click("#editorial button")
	b.await(element("#editorial a.primary")+"?.href", "/lesson/")
	b.click("#tab-solutions")
	b.click("#solutions button")
	b.await(howMany("#solutions .tok-keyword")+` !== "<0>"`, "true")

	b.paste(code, b.value(text("#solutions pre")))
	b.await(text("#status"), "Edited since")
	b.click("#submit")
	b.awaitVerdict("AC (accepted)")
	b.await(text("#tags"), "Solved")
	b.shoot("practice-accepted")
	b.click("#tab-submissions")
	b.await(texts(".submission strong"), "Accepted,Wrong answer")
	b.click(".submission:last-child summary")
	b.await(text(".submission:last-child .code"), "print(4)")
	b.shoot("practice-submissions")
	b.click("#all")
	b.await(howMany("a.solved"), "<1>")
}

func TestAPuzzleWithAReferenceProgramIsJudgedToo(t *testing.T) {
	needs.Program(t, "python3")
	b := open(t)
	b.serve("0", "#four-operations")
	b.await(text(code), "import sys")
	b.paste(code, "print(0)")
	b.click("#submit")
	b.awaitVerdict("WA (wrong answer)")
	b.shoot("practice-reference-wrong")
	b.paste(code, b.program("puzzle/catalog/puzzles/four-operations/solution.py"))
	b.await(text("#status"), "Edited since")
	b.click("#submit")
	b.awaitVerdict("AC (accepted)")
	b.await(text("#tags"), "Solved")
	b.shoot("practice-reference")
}

// With -shots, this takes the README's pictures.
func TestAFailureIsExplainedInEitherLanguageAndAnyWindow(t *testing.T) {
	needs.Program(t, "python3")
	b := open(t)
	b.serve("0", "#14442")
	b.paste(code, b.program("judge/testdata/programs/walls-one-mark.py"))
	b.do(chromedp.DoubleClick(chromedp.CSS("#submit")))
	b.click("#lang") // the run goes on
	b.awaitVerdict("방문 표시")
	b.await(text("#failure .search"), "탐색 보기")
	b.resize([2]int64{1440, 900})
	b.value(element("#work") + `.style.setProperty("--down", 52)`)
	b.click("#report .headline") // which takes the pointer off the button
	b.shoot("practice.ko")
	b.click("#lang")
	b.await(text("#report .hint")+"+"+text("#failure .search")+"+"+text("#statement h1"), "the searchBreak k walls")
	b.await(text("#report .hint"), "one visited mark")
	b.expect(text("#report")+".includes('`')", "false")
	b.click("#report .headline")
	b.shoot("practice")

	b.scheme("dark")
	for _, window := range [][2]int64{projector, phone, onItsSide, laptop} {
		b.resize(window)
		b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
		b.expect(outOfView("#submit, #lang, #report .headline"), "")
		b.shoot(fmt.Sprint("practice-", window[0]))
	}
	b.expect(text("#failure svg")+`.includes("broken")`, "false")
	b.click("#failure .search")
	b.await(text("#failure svg"), "broken")
	b.click("#failure .enlarge")
	b.await(element("#failure svg")+".clientWidth > 900", "true")
	b.shoot("practice-enlarged")
	b.navigate(b.value(element("#failure a") + ".href"))
	b.await("document.title", "Break k walls")
}

func TestAVerdictComesEarlyAndOutlivesStop(t *testing.T) {
	needs.Program(t, "python3")
	b := open(t)
	b.downloads()
	b.serve("0", "#frog")
	right := b.program("puzzle/catalog/puzzles/frog/solution.py")
	b.paste(code, fmt.Sprintf("import io, sys\ntext = sys.stdin.read()\nassert len(text) < 30000\n"+
		"sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\nexec(%q)", right))
	// Stop is clicked in the very moment that the verdict is drawn.
	b.value(`new MutationObserver((_, observer) => {
		if (!document.querySelector("#report .headline")) return;
		observer.disconnect();
		window.early = document.querySelector("#report").textContent;
		document.querySelector("#stop").click();
	}).observe(document.querySelector("#report"), { childList: true })`)
	b.click("#submit")
	b.await("window.early", "Looking for a smaller input")
	b.awaitVerdict("Stopped")
	b.await(text("#report .headline")+"+"+text("#solution .faulty"), "(runtime error)assert len(text)")

	b.click("#report .download")
	b.until(func() (string, bool) {
		words := strings.Fields(b.readFile("downloads/frog-failing.txt"))
		return fmt.Sprint(len(words), " words"), len(words) > 3000 && words[0] == fmt.Sprint(len(words)-3)
	})
	b.click("#report .use")
	b.await(text(`#cases [aria-pressed="true"]`), "My input 1")
	b.await(text("#answer:not(.stale, .trouble)"), "\n")
	b.click("#tab-submissions")
	b.await(fmt.Sprintf("(%s || %s.click())", text(".submission strong"), element("#tab-submissions")), "Runtime error")
}

func TestTheAnswerIsNeverThatOfAnotherInput(t *testing.T) {
	b := open(t)
	b.serve("0", "#game-map")
	b.await(howMany("#picture svg"), "<1>")
	release := b.hold("solve")
	b.paste(ownInput, "2 3\n1 0 0\n0 0 1\n")
	b.expect(howMany("#answer.stale, #picture.stale, #working:not([hidden])"), "<3>")
	release()
	b.awaitAnswer("-1")

	release = b.hold("change")
	b.click(`[data-point="1 2"]`)
	b.click(`[data-point="1 3"]`)
	release()
	b.awaitAnswer("4")
	b.focus(`[data-point="1 3"]`)
	b.keys("\r")
	b.awaitAnswer("-1")

	b.paste(ownInput, "2 2\n0 1\n1 1\n")
	b.await(text("#input-note"), "would never give")
	b.paste(ownInput, "<img src=x>")
	b.await(howMany("#answer.trouble")+"+"+howMany("#picture svg, img"), "<1><0>")
	b.click("#restore")
	b.await(howMany("#picture:not(.stale) svg")+"+"+element("#restore")+".hidden", "<1>true")

	b.goTo("1504")
	b.await(text("#statement h1"), "By way of two nodes")
	b.paste(ownInput, "4 4\n1 3 64\n3 2 87\n2 4 100\n1 4 123\n2 3\n")
	b.awaitAnswer("251")
	b.click("#picture .search")
	b.await(text("#picture svg"), "251") // at the route's end
	b.await(text("#picture svg"), "123") // on the edge that it does not take
}

func TestFindingOnesWay(t *testing.T) {
	b := open(t)
	korean := emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: "ko-KR,ko"}
	if _, err := chromedp.Call(b.ctx, emulation.SetUserAgentOverride, korean); err != nil {
		t.Fatal(err)
	}
	b.writeFile("2178.first-try.cpp", "// mine")
	b.serve("0", "")
	b.await(text("#groups"), "미로 탐색")
	b.value(element(`a[href="#maze"]`) + `.scrollIntoView({ block: "center" })`)
	top := b.value(element("#catalogue") + ".scrollTop")
	b.click(`a[href="#maze"]`)
	b.await(text(code), "// mine")
	b.expect(howMany("#tags a"), "<1>")
	b.value("history.back()")
	b.await("document.activeElement.hash", "#maze")
	b.expect(element("#catalogue")+".scrollTop", top)
	if top == "0" {
		t.Error("the list was not scrolled")
	}

	b.click(`a[href="#track=line"]`)
	b.await(text(`#article a[href^="lesson/"]`), "단계별")
	b.shoot("practice-track")
	b.goTo("9999")
	b.await(text("#article"), "열 수 없습니다")
	b.expect(element("#submit")+".getClientRects().length", "0")
	b.click("#all")
	b.click("#hide-tracks")
	b.await(text("#groups h2")+"+"+howMany(`#groups a[href^="#track"]`), "난이도 1<0>")
	b.goTo("leetcode:45")
	b.await(text(code), "jump(")
	b.expect(howMany("#tags a"), "<0>")
}

func TestAnAuthorVariesAPuzzle(t *testing.T) {
	b := open(t)
	b.downloads()
	b.serve("0", "#maze")
	b.click("#tab-rules")
	b.click("#copy-rules")
	b.keys("corners\r")
	b.await("location.hash + "+text("#rules .state"), "#corners/puzzle.hopSaved")
	source := b.readFile("corners/puzzle.hop")
	b.paste(rules, strings.Replace(source, "sides", "arund", 1))
	b.await(text("#rules .faulty")+"+"+howMany("#statement.stale"), `== "1"<1>`)
	b.await(text("#rules .mistake"), "arund")
	b.shoot("practice-rules")
	b.paste(rules, strings.Replace(source, "sides", "around", 1))
	b.awaitAnswer("3")
	b.click("#tab-page")
	b.paste(page, strings.Replace(b.readFile("corners/en.md"), "# Maze", "# Cutting through", 1))
	b.await(text("#statement h1")+"+"+text("#statement .output pre"), "Cutting through3")
	b.shoot("practice-page")
	b.click("#more")
	b.click("#handout")
	b.until(func() (string, bool) {
		return "no handout", strings.Contains(b.readFile("downloads/corners.html"), "output 1</div><pre>\n3</pre>")
	})

	b.click("#more")
	b.click("#rename")
	b.keys("diagonal\r")
	b.await("location.hash + "+text("#statement h1"), "#diagonal/puzzle.hopCutting through")
	b.click("#all")
	b.focus("#search")
	b.keys("cutting through\r")
	b.await("location.hash + "+text("#statement h1"), "#diagonal/puzzle.hopCutting through")
	b.click("#more")
	b.click("#delete")
	b.await(text("#dialog[open]"), "Delete diagonal?")
	if b.readFile("diagonal/puzzle.hop") == "" {
		t.Error("it was deleted unasked")
	}
	b.click("#dialog-confirm")
	b.await(text("#notices"), ".hopline-trash")
	b.awaitFile("diagonal/puzzle.hop", "")
}
