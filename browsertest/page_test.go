package browsertest

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/hopline/hopline/internal/testkit/needs"
)

const (
	fire  = "fire 5 6 ###### #J...# #.##.# #F#... ######"
	walls = "2206 4 5 01000 01110 01010 00010"
	buses = "bus-fare 6 9 1 2 4 1 3 1 3 2 2 2 4 1 3 5 7 4 5 1 5 6 2 4 6 6 6 1 3 1 6"
)

func (b *browser) write(file, args string) string {
	path := filepath.Join(b.dir, file)
	b.command(
		append(
			[]string{filepath.Join(b.dir, "hop"), "explain", "--lang", "en", "-o", path},
			strings.Fields(args)...)...)
	return path
}

func (b *browser) explain(file, args string) {
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+filepath.ToSlash(b.write(file, args))))
}

func TestStepScrubAndPlay(t *testing.T) {
	b := open(t)
	b.explain("page.html", "13549 5 17")
	b.expect(texts("#name"), "Start")

	b.click("#next")
	b.expect(texts("#stage .move"), "teleport, cost 0,back,forward")
	b.expect(texts("#code .fired"), "if c = 0: push y at the front,otherwise: push y at the back")
	b.await(texts("#sentence"), "A free move (teleport) puts 10 at the front")
	b.do(chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight))
	b.expect(texts("#waiting .entry"), "4,6,9,11,19,21")
	b.expect(texts(".card.taken .cell"), "20")
	b.do(chromedp.Reload())
	b.expect(texts("#name"), "Step 3 of 23")
	b.expect(element("#scrub")+".value", "3")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.expect(texts(`[data-card="19"] .cost`), "")

	b.click("#scrub") // its middle
	b.expect(texts("#name"), "Step 12 of 23")
	b.do(chromedp.KeyEvent(kb.ArrowRight)) // the bar has the focus, and must not move twice
	b.expect(texts("#name"), "Step 13 of 23")
	b.do(chromedp.KeyEvent(kb.End))
	b.expect("getComputedStyle("+element(".route")+").display", "inline")

	b.click("#first")
	b.value(element("#speed") + ".value = 150")
	b.do(chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(" "))
	b.await(texts("#name"), "Result")
	b.expect(texts("#play"), "Play")
	b.expect(`performance.getEntriesByType("resource").length`, "0")

	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(255, 255, 255)")
	b.scheme("dark")
	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(18, 22, 28)")
}

func TestMarksAreThoseOfTheLegend(t *testing.T) {
	b := open(t)
	b.explain("page.html", "frog-1 6 30 10 60 10 60 50")
	b.value("show(5)")
	b.expect(texts(".card.improved .cell"), "6")
	b.expect(texts("#costs tr + tr td"), "0,20,30,20,30,40")
	b.explain("page.html", "escape 1 3 10")
	b.expect(element(`#legend [data-state="dear"]`)+".hidden", "false")
	b.explain("page.html", "break-walls 4 4 9 0111 1111 1111 1110")
	b.value(element("#layer") + `.value = 2, show(8)`)
	b.expect(texts("#stage .layer"), "broken 2")
}

func TestTheFireIsShownAndNoArrowLeavesIt(t *testing.T) {
	b := open(t)
	b.explain("page.html", fire)
	b.expect(count("#stage .tip"), "0")
	b.expect(count("#stage .card.late:not(.second)"), "1")
	b.value("show(1)")
	b.await(texts("#sentence"), "the fire gets there too")
	b.expect(count("#stage .card.late.refused"), "1")
}

func TestAGraphKeepsItsPlacesAndSkipsAStaleEntry(t *testing.T) {
	b := open(t)
	b.explain("page.html", buses)
	const places = `[...document.querySelectorAll("#stage .face")].map((e) => e.getAttribute("x") + " " + e.getAttribute("y"))`
	atFirst := b.value(places)
	b.value("show(2)")
	b.expect(texts("#waiting .stale"), "2")
	b.expect(count("#stage .link.tried"), "2")
	b.value(`show(lesson.frames.findIndex((frame) => frame.taken?.outcome === "stale"))`)
	b.expect(texts("#code .fired"), "if d is not cost[x]: it is stale; skip it")
	b.expect(places, atFirst)
}

func TestRegionsDifferInTheDark(t *testing.T) {
	b := open(t)
	b.scheme("dark")
	b.explain("page.html", "housing-blocks 5 10101 00000 10101 00000 10000")
	b.value("show(7)")
	const fills = `new Set([...document.querySelectorAll(".card.shaded .face")].map((e) => getComputedStyle(e).fill))`
	b.expect(fills+".size", "7")
	b.expect(`[...document.querySelectorAll(".card.shaded .face")].every((e) => getComputedStyle(e).fillOpacity === "1")`, "true")
	b.expect(element("main")+`.innerText.includes("cost")`, "false")
}

func TestALongQueueScrollsByKeyboard(t *testing.T) {
	b := open(t)
	b.explain("page.html", "frog 40 "+strings.Repeat("1 ", 40)+"1 40")
	b.value("show(1)")
	b.expect(element("#waiting")+".tabIndex", "0")
	b.value(element("#waiting") + ".focus()")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.await(element("#waiting")+".scrollLeft > 0", "true")
	b.expect(element("#scrub")+".value", "1")
}

func TestEachStartHasItsTurn(t *testing.T) {
	b := open(t)
	b.explain("page.html", "all-pairs 3 2 2 1 4 1 3 5")
	b.expect(texts("#question"), "From node 2 to everywhere (s = 2)")
	b.do(chromedp.KeyEvent(kb.End))
	b.expect(texts("#table td"), "1,0,-,5,2,4,0,9,3,-,-,0")
	b.click("#back")
	b.expect(texts("#question"), "From node 3 to everywhere (s = 3)")
	b.expect(element("#next")+`.getAttribute("aria-disabled")`, "false")
}

func count(selector string) string {
	return fmt.Sprintf("document.querySelectorAll(%q).length", selector)
}

// collisions lists the texts of the picture that overlap, and the texts
// and arcs that cross its edge. A text's box has some empty height.
const collisions = `(() => {
  const svg = document.querySelector("svg"), view = svg.getBoundingClientRect(), found = [];
  const scale = svg.getScreenCTM().a;
  const boxes = [...svg.querySelectorAll("text, .arc")].filter((e) => !e.closest(".pin"))
    .map((e) => ({ e, b: e.getBoundingClientRect() })).filter(({ b }) => b.width > 0);
  for (const [i, { e, b }] of boxes.entries()) {
    if (b.left < view.left - 1 || b.top < view.top - 1 || b.right > view.right + 1 || b.bottom > view.bottom + 1) {
      found.push("clipped " + e.outerHTML);
    }
    for (const { e: f, b: c } of e.tagName === "text" ? boxes.slice(0, i) : []) {
      const across = Math.min(b.right, c.right) - Math.max(b.left, c.left);
      const down = Math.min(b.bottom, c.bottom) - Math.max(b.top, c.top);
      if (f.tagName === "text" && across > scale && down > 6 * scale) found.push(e.textContent + " over " + f.textContent);
    }
  }
  return found;
})()`

func TestEveryViewFitsEveryWindow(t *testing.T) {
	b := open(t)
	for name, args := range map[string]string{
		"frog": "1326 7 2 1 4 1 2 3 6 1 4", "seek": "13549 5 17", "jump": "11060 10 1 2 0 1 3 2 1 5 4 2 --lang ko",
		"long": "11060 200 " + strings.Repeat("3 1 4 1 5 9 2 6 ", 25), "same": "13549 7 7", "far": "13549 0 100000",
		"huge": "13549 5 1000000000000000000", "register": "9019 1 1234 9876", "ways": "12851 0 3",
		"fire": fire, "walls": walls + " --lang ko", "buses": buses, "clipboard": "clipboard 6",
		"regions": "pictures 4 5 1 1 0 1 1 0 1 0 0 0 1 0 1 0 1 1 0 1 0 1", "box": "tomatoes-3d 3 2 2 1 0 0 0 -1 0 0 0 0 0 0 0",
		"field": "maze 60 70 " + strings.Repeat(strings.Repeat("1", 70)+" "+strings.Repeat("1000011", 10)+" ", 30),
	} {
		t.Log(name)
		b.resize(laptop)
		b.explain("picture.svg", args)
		b.expect(collisions, "")
		b.shoot("svg-" + name)
		b.explain("page.html", args)
		for _, window := range [][2]int64{laptop, projector, phone, onItsSide} {
			b.resize(window)
			for _, step := range []int{0, 9, 3, 1000} {
				b.value(fmt.Sprintf("show(%d)", step))
				b.expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
				b.expect(collisions, "")
				switch window {
				case laptop, projector:
					b.expect(outOfView("#sentence, #stage, .card.taken, #waiting, #costs-box, #code, #next"), "")
				case onItsSide:
					b.expect(outOfView("#stage, .card.taken, #next"), "")
				}
				if step == 3 || step == 1000 {
					b.shoot(fmt.Sprint("page-", name, "-", window[0], "-", step))
				}
			}
			if window == projector {
				b.expect(`parseInt(getComputedStyle(document.body).fontSize) >= 20`, "true")
			}
		}
	}
}

// A slide program ignores style sheets, so a picture that relied on one would come out black.
func TestAPictureKeepsItsColoursOnASlide(t *testing.T) {
	office, b := needs.Program(t, "soffice", "libreoffice"), build(t)
	pictures := []string{b.write("line.svg", "13549 5 17"), b.write("grid.svg", walls), b.write("graph.svg", buses)}
	profile, out := "-env:UserInstallation=file://"+filepath.ToSlash(b.dir)+"/profile", cmp.Or(*shots, b.dir)
	b.command(append([]string{office, profile, "--headless", "--convert-to", "png", "--outdir", out}, pictures...)...)
	for _, name := range []string{"line", "grid", "graph"} {
		content, err := os.ReadFile(filepath.Join(out, name+".png"))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		blue, black, size := 0, 0, picture.Bounds().Size()
		for i := range size.X * size.Y {
			red, _, b, alpha := picture.At(i%size.X, i/size.X).RGBA()
			if b > red+0x8000 {
				blue++
			} else if red+b < 0x1000 && alpha == 0xffff {
				black++
			}
		}
		if blue < 200 || black > 20 {
			t.Errorf("%s: %d blue pixels, and %d black", name, blue, black)
		}
	}
}

func TestAHandoutFitsItsPage(t *testing.T) {
	b := open(t)
	path := filepath.Join(b.dir, "handout.html")
	b.command(filepath.Join(b.dir, "hop"), "statement", "2206", "--lang", "ko", "-o", path)
	b.resize([2]int64{794, 1123})
	b.do(chromedp.Navigate("file://" + filepath.ToSlash(path)))
	b.expect(texts("h1"), "벽 부수고 이동하기")
	b.expect(outOfView("h2, li"), "")
	b.shoot("handout")
}
