package browsertest

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/hopline/hopline/internal/testkit/needs"
)

var shots = flag.String("shots", "", "save screenshots in this folder")
var patience = flag.Duration("patience", 4*time.Minute, "how long to wait for something that should happen")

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
	fox *firefox // nil for Chromium
}

// shared is a folder for all the tests, with hop and its cache in it.
var shared string

func TestMain(m *testing.M) {
	var err error
	if shared, err = os.MkdirTemp("", "browsertest"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(shared)
	m.Run()
}

var buildOnce = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-C", "..", "-o", filepath.Join(shared, "hop"), "./cmd/hop").CombinedOutput()
})

// build puts hop in a new folder.
func build(t *testing.T) *browser {
	b := &browser{T: t, dir: t.TempDir()}
	if out, err := buildOnce(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if err := os.Link(filepath.Join(shared, "hop"), filepath.Join(b.dir, "hop")); err != nil {
		t.Fatal(err)
	}
	return b
}

// open starts Chromium. The test fails if a page writes to the console.
func open(t *testing.T) *browser {
	b := build(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(needs.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // it will not start otherwise
	}
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if text := fmt.Sprintf("%+v", message); err == nil && !isHarmless(text) {
				t.Errorf("console: %s", text)
			}
		}
	}()
	b.ctx = ctx
	t.Cleanup(func() { closeTab(); stop(); cancel(); <-done })
	b.resize(laptop)
	return b
}

// isHarmless reports whether a message in the console is no fault of the page. Chromium logs a request
// to a server that the test has stopped or replaced. And when highlighted text is typed over, it tries
// to carry the colour on in a style attribute, which the policy refuses and the editor does not need.
func isHarmless(message string) bool {
	return strings.Contains(message, "net::ERR_") || strings.Contains(message, "403 (Forbidden)") ||
		strings.Contains(message, "Applying inline style") && strings.Contains(message, "style attributes")
}

func (b *browser) command(argv ...string) {
	if out, err := exec.Command(argv[0], argv[1:]...).CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", argv, err, out)
	}
}

func (b *browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, *patience)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b *browser) resize(window [2]int64) { b.do(chromedp.EmulateViewport(window[0], window[1])) }

func (b *browser) click(selector string) {
	b.Helper()
	b.await(element(selector)+"?.getClientRects().length > 0", "true")
	if b.fox != nil {
		b.fox.click(selector)
		return
	}
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b *browser) navigate(address string) {
	b.Helper()
	if b.fox != nil {
		b.fox.must("WebDriver:Navigate", fields{"url": address})
		return
	}
	b.do(chromedp.Navigate(address))
}

func (b *browser) scheme(name string) {
	media := emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}},
	}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
		b.Fatal(err)
	}
}

func (b *browser) value(script string) string {
	if b.fox != nil {
		return b.fox.value(script)
	}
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

// await waits until a value holds a text.
func (b *browser) await(script, want string) {
	b.Helper()
	b.until(func() (string, bool) {
		got := b.value(script)
		return fmt.Sprintf("%.120s: got %.400q, want %q", script, got, want), strings.Contains(got, want)
	})
}

// until looks again and again. Its patience only keeps a failure from hanging.
func (b *browser) until(look func() (complaint string, isDone bool)) {
	b.Helper()
	for deadline := time.Now().Add(*patience); ; time.Sleep(20 * time.Millisecond) {
		complaint, isDone := look()
		if isDone {
			return
		}
		if time.Now().After(deadline) {
			b.shoot("failed-" + b.Name())
			b.Fatal(complaint)
		}
	}
}

func (b *browser) shoot(name string) {
	if *shots == "" || b.fox != nil {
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
