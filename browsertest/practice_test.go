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

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// This file has what the tests of the practice page share.

// The editors.
const (
	code     = "#solution .cm-content"
	rules    = "#rules .cm-content"
	page     = "#page .cm-content"
	ownInput = "#input .cm-content"
)

// start starts hop serve. It returns the page's address, and the function that stops it.
func (b *browser) start(port string) (address string, stop func()) {
	cmd := exec.Command(filepath.Join(b.dir, "hop"), "serve", "practice", "--no-open", "--port", port)
	cmd.Dir = b.dir
	cmd.Env = append(os.Environ(), "LC_ALL=C",
		"HOP_CACHE="+filepath.Join(shared, "cache"), "HOP_SOLVED="+filepath.Join(b.dir, "solved"))
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
	})
	b.Cleanup(stop)
	address, _ = bufio.NewReader(out).ReadString('\n')
	return strings.TrimSpace(address), stop
}

// serve starts hop serve, and opens its page.
func (b *browser) serve(port, fragment string) (stop func()) {
	address, stop := b.start(port)
	b.navigate(address + fragment)
	return stop
}

// goTo follows a link within the page.
func (b *browser) goTo(fragment string) { b.value(fmt.Sprintf("location.hash = %q", fragment)) }

func (b *browser) reload() { b.Helper(); b.do(chromedp.Reload()) }

func (b *browser) file(name string) string { return filepath.Join(b.dir, "practice", name) }

// writeFile changes a file as another editor would, all at once.
func (b *browser) writeFile(name, content string) {
	b.Helper()
	temporary := filepath.Join(b.dir, "new")
	os.MkdirAll(filepath.Dir(b.file(name)), 0o777)
	os.WriteFile(temporary, []byte(content), 0o666)
	if err := os.Rename(temporary, b.file(name)); err != nil {
		b.Fatal(err)
	}
}

func (b *browser) readFile(name string) string {
	content, _ := os.ReadFile(b.file(name))
	return string(content)
}

func (b *browser) awaitFile(name, want string) {
	b.Helper()
	b.until(func() (string, bool) {
		got := b.readFile(name)
		return fmt.Sprintf("%s holds %.300q, want %.300q", name, got, want), got == want
	})
}

// keys types into what has the focus.
func (b *browser) keys(text string) {
	b.Helper()
	if b.fox != nil {
		b.fox.keys(text, false)
		return
	}
	// chromedp's own KeyEvent sends the character even if the page has taken the key, which no keyboard does.
	for key := range strings.SplitSeq(text, "") {
		b.press(input.DispatchKeyEventParams{Type: "keyDown", Key: key, Text: key})
	}
}

func (b *browser) press(key input.DispatchKeyEventParams) {
	b.Helper()
	if key.Key == "\r" {
		key.Key = "Enter"
		key.WindowsVirtualKeyCode = '\r'
	}
	if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key); err != nil {
		b.Fatal(err)
	}
}

// ctrl presses a key with Ctrl.
func (b *browser) ctrl(key string) {
	b.Helper()
	if b.fox != nil {
		b.fox.keys(key, true)
		return
	}
	const withCtrl = 2
	b.press(input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Modifiers: withCtrl})
}

func (b *browser) focus(selector string) {
	b.Helper()
	b.await(fmt.Sprintf("(%s?.focus(), document.activeElement === %[1]s)", element(selector)), "true")
}

func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

// paste replaces an editor's text, once the editor is there.
func (b *browser) paste(editor, text string) {
	b.Helper()
	b.focus(editor)
	b.ctrl("a")
	b.value(fmt.Sprintf(`(() => {
		const event = new Event("paste", { bubbles: true, cancelable: true });
		event.clipboardData = { getData: () => %s };
		%s.dispatchEvent(event);
	})()`, quoted(text), element(editor)))
}

// choose picks the option of a list that has a value.
func (b *browser) choose(list, value string) {
	b.Helper()
	b.await(fmt.Sprintf("[...%s.options].map((o) => o.value)", element(list)), value)
	b.value(fmt.Sprintf(`((e) => (e.value = %q, e.dispatchEvent(new Event("change"))))(%s)`, value, element(list)))
	b.await(element(list)+".value + "+element(list)+`.closest(".pane").querySelectorAll(".cm-editor").length`, value+"1")
}

// hold keeps the page's calls of a route from the server until release is called, as a slow machine would.
func (b *browser) hold(route string) (release func()) {
	b.value(fmt.Sprintf(`(() => {
		const usual = window.fetch;
		const gate = new Promise((open) => (window.release = () => { window.fetch = usual; open(); }));
		window.fetch = async (address, options) => {
			if (address === "api/%s") await gate;
			return usual(address, options);
		};
	})()`, route))
	return func() { b.value("window.release()") }
}

// downloads has the browser save its downloads in the practice folder.
func (b *browser) downloads() {
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.file("downloads")}
	if _, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, allow); err != nil {
		b.Fatal(err)
	}
}

// program returns a source under internal, without its comments.
func (b *browser) program(path string) string {
	source, err := os.ReadFile("../internal/" + path)
	if err != nil {
		b.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(string(source), "")
}

func text(selector string) string { return element(selector) + "?.textContent" }

func howMany(selector string) string {
	return fmt.Sprintf("`<${document.querySelectorAll(%q).length}>`", selector)
}

// awaitAnswer waits for an answer that is not marked as stale.
func (b *browser) awaitAnswer(want string) {
	b.Helper()
	b.await(`"<" + `+text("#answer:not(.stale)")+`?.trim() + ">"`, "<"+want+">")
}

// awaitVerdict waits for a run to end.
func (b *browser) awaitVerdict(want string) {
	b.Helper()
	b.await(element("#stop")+".hidden && "+text("#report"), want)
}
