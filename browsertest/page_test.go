package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hopline/hopline/internal/testkit/needs"
)

type browser struct {
	*testing.T
	ctx context.Context
	dir string
}

// open starts Chromium. The test fails if a page writes to the console.
func open(t *testing.T) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needs.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.DisableGPU)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start otherwise
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err == nil {
				t.Errorf("console: %+v", message)
			}
		}
	}()
	b := &browser{t, ctx, t.TempDir()}
	t.Cleanup(func() { closeTab(); stop(); cancel(); <-done })
	b.command("go", "build", "-C", "..", "-o", b.dir+string(filepath.Separator), "./cmd/hop")
	return b
}

func (b *browser) command(argv ...string) {
	if out, err := exec.Command(argv[0], argv[1:]...).CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", argv, err, out)
	}
}

func (b *browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b *browser) explain(file, args string) {
	path := filepath.Join(b.dir, file)
	b.command(append([]string{filepath.Join(b.dir, "hop"), "explain", "--lang", "en", "-o", path}, strings.Fields(args)...)...)
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(path)))
}

func (b *browser) expect(script, want string) {
	b.Helper()
	if got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")")); err != nil || got != want {
		b.Errorf("%.80s: got %q, %v; want %q", script, got, err, want)
	}
}

func texts(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.firstChild?.textContent)", selector)
}

func TestStepScrubAndPlay(t *testing.T) {
	b := open(t)
	b.do(chromedp.EmulateViewport(1200, 900))
	b.explain("page.html", "13549 5 17")
	b.expect(texts("#name"), "Start")

	b.do(chromedp.Click(chromedp.ID("next")), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight))
	b.expect(texts("#waiting .entry"), "4,6,9,11,19,21")
	b.expect(texts(".wide .card.taken .cell"), "20")
	b.expect(texts("#source .fired"), "move  back:     x - 1,move  forward:  x + 1")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.expect(texts("#sentence"), "Take cell 10 (cost 0) from the deque and try its moves: 3 new.")
	b.expect(texts(`.wide [data-cell="19"] .cost`), "")

	b.do(chromedp.Click(chromedp.ID("scrub"))) // its middle
	b.expect(texts("#name"), "Step 12 of 23")
	b.do(chromedp.KeyEvent(kb.ArrowRight)) // the bar has the focus, and must not move twice
	b.expect(texts("#name"), "Step 13 of 23")

	b.do(chromedp.KeyEvent(kb.End))
	b.expect(`getComputedStyle(document.querySelector(".wide .route")).display`, "inline")
	b.do(chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(" "))
	b.expect(texts("#play"), "Pause")
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](`document.getElementById("scrub").value >= 3`)); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.KeyEvent(" "))
	b.expect(texts("#play"), "Play")
	b.expect(`performance.getEntriesByType("resource").length`, "0")

	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(255, 255, 255)")
	dark := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, dark); err != nil {
		t.Fatal(err)
	}
	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(18, 22, 28)")
}

// collisions lists the texts of the visible picture that overlap, and the texts
// and arcs that cross its edge. A text's box has some empty height.
const collisions = `(() => {
  const svg = [...document.querySelectorAll("svg")].find((s) => s.getBoundingClientRect().width > 0);
  const view = svg.viewBox.baseVal, found = [];
  const boxes = [...svg.querySelectorAll("text, .arc")].map((e) => ({ e, b: e.getBBox() })).filter(({ b }) => b.width > 0);
  for (const [i, { e, b }] of boxes.entries()) {
    if (b.x < 0 || b.y < 0 || b.x + b.width > view.width || b.y + b.height > view.height) found.push("clipped " + e.outerHTML);
    for (const { e: f, b: c } of e.tagName === "text" ? boxes.slice(0, i) : []) {
      const across = Math.min(b.x + b.width, c.x + c.width) - Math.max(b.x, c.x), down = Math.min(b.y + b.height, c.y + c.height) - Math.max(b.y, c.y);
      if (f.tagName === "text" && across > 0 && down > 4) found.push(e.textContent + " over " + f.textContent);
    }
  }
  return found;
})()`

func TestNothingOverlapsOrIsClipped(t *testing.T) {
	b := open(t)
	for _, args := range []string{
		"1326 5 1 2 2 1 2 1 5", "13549 5 17", "11060 10 1 2 0 1 3 2 1 5 4 2 --lang ko", "1326 7 2 1 4 1 2 3 6 1 4",
		"11060 200 " + strings.Repeat("3 1 4 1 5 9 2 6 ", 25), "1326 12 5 9 7 9 9 4 9 9 9 7 3 9 1 2", "13549 7 7",
		"13549 0 100000", "13549 100000 0", "13549 5 1000000000000000000", "9019 1 1234 9876",
	} {
		t.Logf("%.40s", args)
		b.explain("picture.svg", args)
		b.expect(collisions, "")
		b.explain("page.html", args)
		for _, width := range []int64{1200, 360} {
			b.do(chromedp.EmulateViewport(width, 800))
			b.expect(`[0, 1, 9, steps.length - 2, steps.length].every((i) => (show(i), document.documentElement.scrollWidth <= innerWidth))`, "true")
			b.expect(collisions, "")
		}
	}
}
