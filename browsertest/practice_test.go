package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hopline/hopline/internal/testkit/needs"
)

// serve starts hop serve and opens its page. It returns the function that stops it.
func (b *browser) serve(port, fragment string) (stop func()) {
	cmd := exec.Command(filepath.Join(b.dir, "hop"), "serve", "practice", "--no-open", "--lang", "en", "--port", port)
	cmd.Dir = b.dir
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
	})
	b.Cleanup(stop)
	address, _ := bufio.NewReader(out).ReadString('\n')
	b.do(chromedp.Navigate(strings.TrimSpace(address) + fragment))
	return stop
}

func (b *browser) file(name string) string { return filepath.Join(b.dir, "practice", name) }

func (b *browser) awaitFile(name, want string) {
	b.Helper()
	for ; b.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		if content, _ := os.ReadFile(b.file(name)); string(content) == want {
			return
		}
	}
	content, err := os.ReadFile(b.file(name))
	b.Fatalf("%s holds %q (%v), want %q", name, content, err, want)
}

// paste replaces the text of a text area, once that can be edited.
func (b *browser) paste(selector, text string) {
	b.await(element(selector)+".readOnly", "false")
	quoted, _ := json.Marshal(text)
	b.value(fmt.Sprintf(`(e => (e.value = %s, e.dispatchEvent(new Event("input"))))(%s)`, quoted, element(selector)))
}

func (b *browser) program(path string) string {
	source, err := os.ReadFile("../internal/judge/testdata/" + path)
	if err != nil {
		b.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(string(source), "")
}

const code = "#solution textarea"

func text(selector string) string { return element(selector) + "?.textContent" }

func TestFromTheCatalogueToAnAcceptedSolution(t *testing.T) {
	needs.Program(t, "python3")
	b := open(t)
	b.serve("0", "")
	b.await(`document.querySelectorAll("#topics a").length`, "76")
	b.shoot("practice-catalogue")
	b.do(chromedp.KeyEvent("14442"), chromedp.KeyEvent(kb.Enter))
	b.await(text(".statement h1"), "Break k walls")
	b.await(text("#answer"), "7")

	b.paste(code, b.program("programs/walls-one-mark.py"))
	b.click("#submit")
	b.await(text(".headline"), "WA")
	b.await(text(".hint"), "one visited mark")
	b.expect(`document.querySelectorAll("#failure .route .arc").length > 2`, "true")
	b.shoot("practice-1366")
	b.resize([2]int64{1440, 860})
	b.shoot("practice")
	for _, window := range [][2]int64{projector, phone, laptop} {
		b.resize(window)
		b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
		b.value(element("#verdict") + ".scrollIntoView()")
		b.shoot(fmt.Sprint("practice-", window[0]))
	}
	b.expect(outOfView("#submit, .headline, #failure svg, #failure a"), "")
	b.click("#lang")
	b.await(text(".statement h2")+"+"+element(code)+".readOnly", "문제false")
	b.click("#submit")
	b.await(text(".hint"), "방문 표시")
	b.resize([2]int64{1440, 860})
	b.shoot("practice.ko")
	b.resize(laptop)
	b.click("#lang")
	b.await(text(".statement h2")+"+"+element(code)+".readOnly", "Taskfalse")
	b.click("#submit")
	b.await(text(".hint"), "one visited mark")
	page, lesson := b.value("location.href"), b.value(element("#failure a")+".href")
	b.do(chromedp.Navigate(lesson))
	b.expect(texts("#name"), "Start")

	b.do(chromedp.Navigate(strings.Replace(page, "break-walls", "rotting-oranges", 1)))
	b.paste(code, "print('<img src=x onerror=alert(1)>')")
	b.await(text("#answer"), "\n")
	b.click("#run")
	b.await(text("#report"), "<img src=x")
	b.expect(`document.querySelectorAll("img").length`, "0")
	b.paste(code, "while True: pass")
	b.click("#submit")
	b.await(text("#report"), "runs")
	b.click("#stop")
	b.await(text("#report"), "Stopped")
	b.paste(code, b.program("solutions/rotting-oranges.py"))
	b.click("#submit")
	b.await(text(".headline"), "AC")
	b.click("#lang")
	b.await(text("#submit"), "제출")
	b.scheme("dark")
	b.await(text(".statement h2"), "문제")
	b.await(text("#picture a"), "단계별")
	b.shoot("practice-dark")
	b.click("#all")
	b.await(`document.querySelectorAll("a.solved").length`, "1")
}

func TestTheAnswerFollowsClicksAndRules(t *testing.T) {
	b := open(t)
	b.serve("0", "#game-map")
	b.await(text("#answer"), "\n")
	b.paste("#input", "2 2\n1 0\n0 1\n")
	b.await(`document.querySelectorAll(".target").length + `+text("#answer"), "4-1")
	b.click(`[data-point="1 2"]`)
	b.await(text("#answer"), "3")
	b.do(chromedp.KeyEvent(kb.Enter)) // the cell has the focus
	b.await(text("#answer"), "-1")

	b.click("#tab-rules")
	b.click("#copy")
	b.await("location.hash + "+element("#rules textarea")+".readOnly", "my-game-map.hopfalse")
	rules := b.value(element("#rules textarea") + ".value")
	b.paste("#rules textarea", strings.Replace(rules, "sides", "arund", 1))
	b.await(text("#answer"), "arund")
	b.expect(text("#rules mark")+".trim()", fmt.Sprint(1+strings.Count(rules[:strings.Index(rules, "sides")], "\n")))
	b.shoot("practice-rules")
	rules = strings.Replace(rules, "sides", "around", 1)
	b.paste("#rules textarea", rules)
	b.await(text("#answer")+` === "2\n"`, "true")
	b.await(text("#statement"), "a side or a corner")
	b.awaitFile("my-game-map.hop", rules)
}

func TestAnEditIsNeverLost(t *testing.T) {
	b := open(t)
	stop := b.serve("0", "#frog")
	b.await(element(code)+".readOnly + "+text("#answer"), "false1")
	b.click(code)
	b.do(chromedp.KeyEvent("if 1:"), chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent("pass"), chromedp.Reload())
	b.awaitFile("frog.py", "if 1:\n    pass")
	b.await(element(code)+".value", "pass")

	os.WriteFile(b.file("frog.py"), []byte("saved elsewhere"), 0o666)
	b.await(element(code)+".value", "saved elsewhere")
	os.WriteFile(b.file("frog.cpp"), []byte("new"), 0o666)
	b.await(texts("#file option"), "frog.cpp")

	port := b.value("location.port")
	stop()
	b.paste(code, "typed while the server was down")
	b.await(text("#alert"), "has stopped")
	os.WriteFile(b.file("frog.py"), []byte("and changed on the disk"), 0o666)
	b.serve(port, "#frog")
	b.awaitFile("frog.copy.py", "typed while the server was down")
	b.awaitFile("frog.py", "and changed on the disk")
	b.await(text("#alert"), "frog.copy.py")
}
