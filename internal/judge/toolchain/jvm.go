package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"text/scanner"

	"github.com/hopline/hopline/internal/base/charset"
)

// jvmOverhead is the memory that a JVM may use besides its heap and stack.
const jvmOverhead = 128 << 20

// useJVM sets the program to run on java with the given arguments.
func (b *builder) useJVM(args ...string) error {
	java, err := b.find("java")
	b.argv = append([]string{java, fmt.Sprintf("-Xmx%dk", b.Limits.Memory>>10), fmt.Sprintf("-Xss%dk", min(b.Limits.Memory/2, 256<<20)>>10),
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1"}, args...)
	b.overhead = jvmOverhead
	return err
}

func buildJava(b *builder) error {
	if runtime.GOOS == "linux" { // in the C locale, a class with a Hangul name cannot be a file
		b.env = append(b.env, "LC_ALL=C.UTF-8")
	}
	public := cmp.Or(publicClass(charset.Decode(b.source)), strings.TrimSuffix(b.name(), filepath.Ext(b.name())))
	javac, source, err := b.prepare(public+".java", "javac")
	if err != nil {
		return err
	}
	classes := filepath.Join(b.temp, "classes")
	if err := os.Mkdir(classes, 0o700); err != nil {
		return err
	}
	if _, err := b.run(javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-d", classes, source); err != nil {
		return err
	}
	main, err := mainClass(os.DirFS(classes), public)
	if err != nil {
		return err
	}
	return b.useJVM("-cp", classes, main)
}

// publicClass returns the name that a Java source's file must have, if any.
func publicClass(source string) string {
	var s scanner.Scanner // Go's comments and literals are close enough to Java's
	s.Init(strings.NewReader(source))
	s.Error = func(*scanner.Scanner, string) {}
	depth, public := 0, false
	for s.Scan() != scanner.EOF {
		switch s.TokenText() {
		case "{":
			depth, public = depth+1, false
		case "}":
			depth--
		case "public":
			public = depth == 0
		case "class", "interface", "enum", "record":
			if public && s.Scan() == scanner.Ident {
				return s.TokenText()
			}
		}
	}
	return ""
}

// mainClass returns the full name of the class that has a main, and of several
// the public one or Main.
func mainClass(classes fs.FS, public string) (string, error) {
	const mainConstant = "\x01\x00\x04main" // as a class file's constant pool has it
	found := ""
	err := fs.WalkDir(classes, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		code, err := fs.ReadFile(classes, path)
		if bytes.Contains(code, []byte(mainConstant)) && (found == "" || entry.Name() == public+".class" || entry.Name() == "Main.class") {
			found = strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", ".")
		}
		return err
	})
	if err == nil && found == "" {
		err = &CompileError{"no class has a main method"}
	}
	return found, err
}

func buildKotlin(b *builder) error {
	kotlinc, source, err := b.prepare("Main.kt", "kotlinc")
	if err != nil {
		return err
	}
	jar := filepath.Join(b.temp, "program.jar")
	if err := b.useJVM("-jar", jar); err != nil {
		return err
	}
	_, err = b.run(kotlinc, "-nowarn", "-include-runtime", "-d", jar, source)
	return err
}
