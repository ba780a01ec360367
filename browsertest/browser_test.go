package browsertest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/hopline/hopline/internal/testkit/needs"
)

var shots = flag.String("shots", "", "save screenshots in this folder")

// The windows that pages must suit.
var (
	laptop    = [2]int64{1366, 650}
	projector = [2]int64{1920, 1080}
	phone     = [2]int64{375, 667}
	onItsSide = [2]int64{667, 375}
)

type browser struct {
	*testing.T
	ctx context.Context
	dir string
}

// build makes hop in a new folder.
func build(t *testing.T) *browser {
	b := &browser{T: t, dir: t.TempDir()}
	b.command("go", "build", "-C", "..", "-o", b.dir+string(filepath.Separator), "./cmd/hop")
	return b
}

// open starts Chromium. The test fails if a page writes to the console.
func open(t *testing.T) *browser {
	b := build(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(needs.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.DisableGPU)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start otherwise
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			// A request to a server that the test has stopped is logged, and is no fault of the page.
			if text := fmt.Sprintf("%+v", message); err == nil && !strings.Contains(text, "net::ERR_") {
				t.Errorf("console: %s", text)
			}
		}
	}()
	b.ctx = ctx
	t.Cleanup(func() { closeTab(); stop(); cancel(); <-done })
	b.resize(laptop)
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

func (b *browser) resize(window [2]int64) { b.do(chromedp.EmulateViewport(window[0], window[1])) }
func (b *browser) click(selector string)  { b.Helper(); b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b *browser) scheme(name string) {
	media := emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
	}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
		b.Fatal(err)
	}
}

func (b *browser) value(script string) string {
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		return err.Error()
	}
	return got
}

func (b *browser) expect(script, want string) {
	b.Helper()
	if got := b.value(script); got != want {
		b.Errorf("%.80s: got %q, want %q", script, got, want)
	}
}

// await waits until a value holds a text. Only the test's own deadline ends the wait.
func (b *browser) await(script, want string) {
	b.Helper()
	for last := ""; ; time.Sleep(20 * time.Millisecond) {
		got := b.value(script)
		if strings.Contains(got, want) {
			return
		}
		if b.ctx.Err() != nil {
			b.Fatalf("%.80s: got %q, want %q", script, last, want)
		}
		last = got
	}
}

func (b *browser) shoot(name string) {
	if *shots == "" {
		return
	}
	image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*shots, name+".png"), image, 0o666)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// texts lists the own text of each element.
func texts(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.firstChild?.textContent)", selector)
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// outOfView lists those of some elements that are not wholly in the window.
func outOfView(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => { const b = e.getBoundingClientRect();
		return b.top < 0 || b.left < 0 || b.bottom > innerHeight + 1 || b.right > innerWidth + 1 }).map((e) => e.id || e.tagName)`, selector)
}
