package hopline

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/testkit/needs"
)

// mayImport says which folders under internal each may import, besides itself and base.
// Data flows down the table, and no row names a later one.
var mayImport = map[string]string{
	"base":    "",
	"puzzle":  "",
	"search":  "puzzle",
	"solve":   "puzzle search",
	"inputs":  "puzzle search solve",
	"run":     "", // it knows no puzzle's rules
	"judge":   "puzzle search solve inputs run/runner",
	"study":   "puzzle",
	"submit":  "puzzle solve inputs run judge study",
	"present": "puzzle search solve inputs run judge study",
	"grade":   "puzzle run judge study submit present",
	"export":  "puzzle inputs judge study submit present",
	"web":     "puzzle solve inputs run judge study submit present export",
	"cli":     "puzzle search/engine solve run judge study submit present grade export web",
	"testkit": "puzzle",
}

// mayNotImport holds the seams that the folders alone do not.
var mayNotImport = map[string]string{
	"judge":       "os os/exec syscall solve search/engine", // it asks an Oracle and a Runner
	"judge/suite": "os os/exec syscall solve search/engine",
}

func goList(t *testing.T, args ...string) string {
	out, err := exec.Command(needs.Program(t, "go"), append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

func TestImportsFollowThePipeline(t *testing.T) {
	const internal = "github.com/hopline/hopline/internal/"
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...")) {
		paths := strings.Fields(line)
		pkg := strings.TrimPrefix(paths[0], internal)
		folder, _, _ := strings.Cut(pkg, "/")
		allowed, isKnown := mayImport[folder]
		if !isKnown {
			t.Errorf("%s has no place in the table", folder)
		}
		for _, path := range paths[1:] {
			imported, isOurs := strings.CutPrefix(path, internal)
			holdsIt := func(f string) bool { return imported == f || strings.HasPrefix(imported, f+"/") }
			isAllowed := !isOurs || slices.ContainsFunc(strings.Fields(allowed+" base "+folder), holdsIt)
			if !isAllowed || slices.Contains(strings.Fields(mayNotImport[pkg]), imported) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

func TestWhatIsLinked(t *testing.T) {
	for pkg, banned := range map[string]string{
		// The library stays on the standard library and golang.org/x, and starts no program.
		".": `github\.com/[^h].*|os/exec|.*/internal/(run|judge|study|present)(/.*)?`,
		// These would slow the command's start.
		"./cmd/hop": `html/template|testing|.*/internal/testkit/.*`,
	} {
		if found := regexp.MustCompile(`(?m)^(`+banned+`)$`).FindAllString(goList(t, "-deps", pkg), -1); found != nil {
			t.Errorf("%s links %s", pkg, found)
		}
	}
}
