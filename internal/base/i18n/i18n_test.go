package i18n

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

func TestFromLocale(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want Lang
	}{
		{map[string]string{"LANG": "ko_KR.UTF-8"}, Korean},
		{map[string]string{"LANG": "ko"}, Korean},
		{map[string]string{"LANG": "kok_IN"}, English},
		{map[string]string{"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, English},
		{map[string]string{"LANG": "en_US", "LC_MESSAGES": "ko-KR"}, Korean},
	} {
		if got := FromLocale(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v: got %s", c.env, got)
		}
	}
}

type anyVerb struct{}

func (anyVerb) Format(fmt.State, rune) {}

// sources yields the syntax of each file of the product.
func sources(t *testing.T, files *token.FileSet, visit func(path string, file *ast.File)) {
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "testdata" || entry.Name() == "testkit" {
			return cmp.Or(err, fs.SkipDir)
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err == nil {
			visit(filepath.ToSlash(path), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// literal returns the value of strings that are added together.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(e.Value)
		return s, err == nil && e.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

func isHangul(r rune) bool { return unicode.Is(unicode.Hangul, r) }

// go vet cannot check a call with two formats, so this does.
func TestEveryMessageHasBothWordingsAndTheyFitItsArguments(t *testing.T) {
	firstWording := map[string]int{"Say": 0, "T": 0, "reason": 0, "note": 0, "New": 1, "Wrap": 1}
	prose := regexp.MustCompile("[a-z]{2,} [a-z]{2,}")
	code := regexp.MustCompile("`[^`]*`")
	checked, files := 0, token.NewFileSet()
	sources(t, files, func(_ string, file *ast.File) {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			name := types.ExprString(call.Fun)
			name = name[strings.LastIndex(name, ".")+1:]
			at, isMessage := firstWording[name]
			if !isMessage || types.ExprString(call.Fun) == "log.New" || len(call.Args) < at+2 {
				continue
			}
			en, isLiteral := literal(call.Args[at])
			ko, _ := literal(call.Args[at+1])
			if !isLiteral {
				continue
			}
			checked++
			args := slices.Repeat([]any{anyVerb{}}, len(call.Args)-at-2)
			if name == "Wrap" {
				args = append(args, anyVerb{})
			}
			lacksKorean := prose.MatchString(code.ReplaceAllString(en, "")) && !strings.ContainsFunc(ko, isHangul)
			misfits := len(args) > 0 && strings.Contains(fmt.Sprintf(en, args...)+fmt.Sprintf(ko, args...), "%!")
			if en == "" || ko == "" || lacksKorean || misfits {
				t.Errorf("%v: %q, %q", files.Position(call.Pos()), en, ko)
			}
		}
	})
	if checked < 700 {
		t.Errorf("only %d messages were found", checked)
	}
}

// An error that is made any other way has no Korean. Sentinels are never shown, and only
// the library reaches the generic search.
func TestNoErrorIsMadeInEnglishAlone(t *testing.T) {
	files := token.NewFileSet()
	sources(t, files, func(path string, file *ast.File) {
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || strings.Contains(path, "/generic/") {
				continue
			}
			for node := range ast.Preorder(function) {
				call, ok := node.(*ast.CallExpr)
				if ok && slices.Contains([]string{"errors.New", "fmt.Errorf"}, types.ExprString(call.Fun)) {
					t.Errorf("%v: use package fault", files.Position(call.Pos()))
				}
			}
		}
	})
}

func TestParticlesFollowTheSoundBeforeThem(t *testing.T) {
	for word, want := range map[string]string{
		"덱": "덱을 덱으로", "큐": "큐를 큐로", "17": "17을 17로", "(2, 4)": "(2, 4)를 (2, 4)로", "칸(비용 2)": "칸(비용 2)을 칸(비용 2)으로",
		"x": "x을(를) x(으)로",
	} {
		if got := Korean.Say("%[1]s", "%[1]s을(를) %[1]s(으)로", word); got != want {
			t.Errorf("got %q", got)
		}
	}
}
