package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/testkit/needs"
)

const root = "../.."

var (
	fenced = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")
	link   = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
)

// TestDocs runs the manual. A block with a file name after its language is saved
// under that name, and each `$` line of a console block
// must print what follows it, where a line of `...` stands for any lines.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	for _, path := range append(pages, root+"/README.md", root+"/README.ko.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if !*update { // another test rewrites the catalogue's page
				t.Parallel()
			}
			page, dir := read(t, path), t.TempDir()
			for _, target := range link.FindAllStringSubmatch(page, -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(path), target[1])); err != nil {
					t.Error(err)
				}
			}
			current := fenced.ReplaceAllStringFunc(page, func(block string) string {
				parts := fenced.FindStringSubmatch(block)
				language, name, body := parts[1], parts[2], parts[3]
				switch {
				case name != "":
					write(t, filepath.Join(dir, name), body)
				case language == "console":
					return "```console\n" + session(t, dir, body) + "```"
				case language == "hop":
					t.Errorf("a puzzle needs a file name, and a command that uses it:\n%s", body)
				}
				return block
			})
			mustBe(t, path, current)
		})
	}
}

// session returns a console block as it should read.
func session(t *testing.T, dir, block string) (current string) {
	for _, entry := range strings.Split("\n"+strings.TrimSuffix(block, "\n"), "\n$ ")[1:] {
		command, shown, _ := strings.Cut(entry+"\n", "\n")
		pattern := strings.ReplaceAll(regexp.QuoteMeta("\n"+shown), "\n"+`\.\.\.`+"\n", `\n(?s:.*)`)
		if out := run(t, dir, command); !regexp.MustCompile(`\A` + pattern + `\z`).MatchString("\n" + out) {
			t.Logf("$ %s\n%s", command, out)
			if strings.Contains("\n"+shown, "\n...\n") {
				t.Error("that is not what the page shows")
			} else {
				shown = out
			}
		}
		current += "$ " + command + "\n" + shown
	}
	return current
}

func run(t *testing.T, dir, command string) string {
	argv := strings.Fields(command)
	if strings.Contains(command, ".py") {
		needs.Program(t, "python3", "python")
	}
	if argv[0] == "go" { // from inside this module, which stands in for the reader's
		argv[len(argv)-1], dir = filepath.Join(dir, argv[len(argv)-1]), root
	}
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=C", "COLUMNS=80", "HOP_SOLVED="+filepath.Join(t.TempDir(), "solved"))
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out)
}

func TestTheReadmesPictureIsCurrent(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "hop explain 13549 5 17 -o route.svg")
	run(t, dir, "hop explain 13549 5 17 -o route.ko.svg --lang ko")
	for _, name := range []string{"route.svg", "route.ko.svg"} {
		mustBe(t, root+"/docs/"+name, read(t, filepath.Join(dir, name)))
	}
}

func TestTheCataloguePageIsCurrent(t *testing.T) {
	const path = root + "/docs/catalogue.md"
	const headings = "| Name | Level | Matches | Summary | Limits |\n|---|---|---|---|---|\n"
	page, _, _ := strings.Cut(read(t, path), "\n## ")
	track := ""
	for _, p := range catalog.All() {
		entry, _ := catalog.EntryOf(catalog.Name(p))
		if entry.Track != track {
			track = entry.Track
			page += fmt.Sprintf("\n## [%s](../internal/puzzle/catalog/tracks/%s/en.md)\n\n%s",
				catalog.TrackTitle(track).En, track, headings)
		}
		page += fmt.Sprintf("| [`%s`](../internal/puzzle/catalog/puzzles/%[1]s) | %d | %s | %s | %g s, %s |\n",
			entry.Name, entry.Level, entry.Matches, p.About.Summary.En, p.About.Time.Seconds(), limit.FormatSize(p.About.Memory))
	}
	mustBe(t, path, page)
}

func mustBe(t *testing.T, path, content string) {
	if *update && !t.Failed() {
		write(t, path, content)
	} else if read(t, path) != content {
		t.Errorf("%s is out of date; `go test ./cmd/hop -update` rewrites it", path)
	}
}

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}
