package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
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

// go vet cannot check a call with two formats, so this does.
func TestBothWordingsFitTheirArguments(t *testing.T) {
	paths, _ := filepath.Glob("../../*/*.go")
	checked, files := 0, token.NewFileSet()
	for _, path := range paths {
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			if method, ok := call.Fun.(*ast.SelectorExpr); !ok || method.Sel.Name != "Say" && method.Sel.Name != "Both" {
				continue
			}
			for _, wording := range call.Args[:2] {
				if literal, ok := wording.(*ast.BasicLit); ok && literal.Value != `""` {
					format, _ := strconv.Unquote(literal.Value)
					if checked++; strings.Contains(fmt.Sprintf(format, slices.Repeat([]any{anyVerb{}}, len(call.Args)-2)...), "%!") {
						t.Errorf("%v: %s", files.Position(call.Pos()), format)
					}
				}
			}
		}
	}
	if checked < 200 {
		t.Errorf("only %d wordings were found", checked)
	}
}
