package toolchain

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

type language struct {
	name         string
	extensions   []string
	interpreters []string
	allow        func(Limits) Limits
	build        func(*builder) error
}

// The allowances are those that Baekjoon is reported to have given.
var languages = []language{
	{"Python", []string{".py"}, []string{"python", "pypy", "py"}, allowance(3, 2*time.Second, 2, 32<<20), buildPython},
	{"C", []string{".c"}, nil, asGiven, buildC},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, nil, asGiven, buildCPP},
	{"Java", []string{".java"}, []string{"java"}, allowance(2, time.Second, 2, 16<<20), buildJava},
	{"JavaScript", []string{".js", ".cjs", ".mjs"}, []string{"node", "nodejs"}, allowance(3, 2*time.Second, 2, 0), buildJavaScript},
	{"Go", []string{".go"}, []string{"go"}, allowance(1, 2*time.Second, 1, 512<<20), buildGo},
	{"Rust", []string{".rs"}, nil, asGiven, buildRust},
	{"Kotlin", []string{".kt"}, []string{"kotlin"}, allowance(2, time.Second, 2, 16<<20), buildKotlin},
}

func asGiven(l Limits) Limits { return l }

func allowance(times, extraTime time.Duration, memories, extraMemory int64) func(Limits) Limits {
	return func(l Limits) Limits { return Limits{times*l.Time + extraTime, memories*l.Memory + extraMemory} }
}

func buildPython(b *builder) error {
	b.env = append(b.env, "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1")
	python, err := findPython(b)
	if err != nil {
		return err
	}
	source, err := b.save(b.name())
	if head := bytes.SplitN(b.source, []byte("\n"), 3); err == nil && bytes.Contains(bytes.Join(head[:min(len(head), 2)], nil), []byte("coding")) {
		err = os.WriteFile(source, b.source, 0o600) // it declares its own encoding
	}
	if err != nil {
		return err
	}
	b.env = append(b.env, "PYTHONPATH="+strings.TrimSuffix(b.home()+string(os.PathListSeparator)+os.Getenv("PYTHONPATH"), string(os.PathListSeparator)))
	b.argv = []string{python, source}
	_, err = b.run(python, "-I", "-c", "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')", source)
	return err
}

// findPython returns the real interpreter. A version manager's shim takes longer
// to start than most programs run, and Windows has a python that is only an
// advertisement.
func findPython(b *builder) (string, error) {
	names := []string{"python3", "python", "py"}
	for _, name := range names {
		if shim, err := b.find(name); err == nil {
			if out, err := b.run(shim, "-c", "import sys; assert sys.version_info[0] >= 3; print(sys.executable)"); err == nil && strings.TrimSpace(out) != "" {
				return strings.TrimSpace(out), nil
			}
		}
	}
	return "", errors.Join(b.ctx.Err(), b.missing(names...))
}

func buildC(b *builder) error { return buildNative(b, "c", []string{"gnu11"}, "gcc", "cc", "clang") }

func buildCPP(b *builder) error {
	return buildNative(b, "c++", []string{"gnu++20", "gnu++17"}, "g++", "c++", "clang++")
}

// buildNative uses the first standard that the compiler knows.
func buildNative(b *builder, language string, standards []string, compilers ...string) error {
	compiler, source, err := b.prepare(b.name(), compilers...)
	if err != nil {
		return err
	}
	for _, standard := range standards {
		argv := []string{compiler, "-O2", "-std=" + standard, "-DONLINE_JUDGE", "-iquote", b.home(), "-x", language, source, "-o", b.executable(), "-lm"}
		if runtime.GOOS == "windows" {
			argv = append(argv, fmt.Sprint("-Wl,--stack,", b.Limits.Memory))
		}
		_, err = b.run(argv...)
		if failure, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(failure.Output, "-std="+standard) {
			break
		}
	}
	return err
}

func buildJavaScript(b *builder) error {
	node, source, err := b.prepare(b.name(), "node", "nodejs")
	if err != nil {
		return err
	}
	b.env = append(b.env, "NODE_EXTRA_CA_CERTS=") // loading certificates can triple its start-up
	if _, err = b.run(node, "--check", source); err != nil {
		// Away from its package.json, a file with imports needs the extension to say so.
		if source, _ = b.save(b.name() + ".mjs"); !b.passes(node, "--check", source) {
			return err
		}
	}
	b.argv = []string{node, source}
	if b.stack > 0 { // half, so that Node sees an overflow before the system does
		b.argv = []string{node, fmt.Sprint("--stack-size=", min(b.stack, 128<<20)>>11), source}
	}
	return nil
}

func buildGo(b *builder) error {
	tool, source, err := b.prepare("main.go", "go") // other names can mean a test or a platform
	if err != nil {
		return err
	}
	b.env = append(b.env, "GOFLAGS=", "GOWORK=off", "GOTOOLCHAIN=local", "GO111MODULE=on", "CGO_ENABLED=0", "GOOS=", "GOARCH=")
	_, err = b.run(tool, "build", "-buildmode=exe", "-o", b.executable(), filepath.Base(source))
	return err
}

func buildRust(b *builder) error {
	rustc, source, err := b.prepare(b.name(), "rustc")
	if err == nil {
		_, err = b.run(rustc, "-O", "--edition=2021", "--crate-name=program", "-o", b.executable(), source)
	}
	return err
}
