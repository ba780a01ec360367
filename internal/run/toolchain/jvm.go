package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/scanner"
	"time"
)

var jvmAllowance = allowance{timeFactor: 2, extraTime: time.Second, memoryFactor: 2, extraMemory: 16 << 20}

// jvmOverhead is the memory that a JVM may use besides its heap and stack.
const jvmOverhead = 128 << 20

// implicitImports are what LeetCode gives a function. They share its first line, so that
// its line numbers stay its own.
const implicitImports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import " +
	"java.math.*; "

// jvm returns the command that starts Java under the limits.
func (b *builder) jvm() ([]string, error) {
	java, err := b.find("java")
	memory := b.traits.Limits.Memory
	b.overhead = jvmOverhead
	return []string{
		java, fmt.Sprintf("-Xmx%dk", memory>>10), fmt.Sprintf("-Xss%dk", min(memory/2, 256<<20)>>10),
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-DONLINE_JUDGE=1",
	}, err
}

// compileJava compiles into the folder classes, with our warm runner.
func (b *builder) compileJava(javac string, sources ...string) error {
	if _, err := b.saveHarness("HopWarm.java"); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(b.temp, "classes"), 0o700); err != nil {
		return err
	}
	_, err := b.run(append([]string{
		javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-nowarn",
		"-proc:none", "-d", "classes", filepath.Join("hop", "HopWarm.java"),
	}, sources...)...)
	return err
}

func buildJava(b *builder) error {
	if runtime.GOOS == "linux" { // in the C locale, a class with a Hangul name cannot be a file
		b.env = append(b.env, "LC_ALL=C.UTF-8")
	}
	javac, err := b.find("javac")
	if err != nil {
		return err
	}
	public := cmp.Or(publicClass(b.text), strings.TrimSuffix(b.name(), filepath.Ext(b.name())))
	text, sources := b.text, []string{"./" + public + ".java"}
	b.names = strings.NewReplacer("./"+public+".java", public+".java", implicitImports, "")
	if b.function != "" {
		text, sources = implicitImports+text, append(sources, filepath.Join("hop", "HopFunction.java"))
	}
	_, sourceErr := b.save(public+".java", text)
	_, callerErr := b.saveHarness("HopFunction.java")
	if err := cmp.Or(sourceErr, callerErr, b.compileJava(javac, sources...)); err != nil {
		return err
	}

	classes, main := filepath.Join(b.temp, "classes"), []string{"HopFunction", b.function}
	if b.function == "" {
		name, err := mainClass(os.DirFS(classes), public)
		if err != nil {
			return err
		}
		main = []string{name}
	}
	java, err := b.jvm()
	b.argv = slices.Concat(java, []string{"-cp", classes}, main)
	b.keepJVMWarm(java, classes, main...)
	return err
}

// keepJVMWarm leaves out a program that reads the real standard input, which a warm runner cannot replace.
func (b *builder) keepJVMWarm(java []string, classPath string, main ...string) {
	if !b.mentions("FileDescriptor", "/dev/stdin") {
		b.keepWarm(slices.Concat(java, []string{"-cp", classPath, "HopWarm"}, main)...)
	}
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

// mainClass returns the full name of the class that has a main; of several, the public one, or else Main.
func mainClass(classes fs.FS, public string) (string, error) {
	const mainConstant = "\x01\x00\x04main" // as a class file's constant pool has it
	found, best := "", -1
	err := fs.WalkDir(classes, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(path, "HopWarm") {
			return err
		}
		code, err := fs.ReadFile(classes, path)
		rank := max(slices.Index([]string{"", "Main.class"}, entry.Name()), 0)
		if entry.Name() == public+".class" {
			rank = 2
		}
		if bytes.Contains(code, []byte(mainConstant)) && rank > best {
			found, best = strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", "."), rank
		}
		return err
	})
	if err == nil && found == "" {
		err = &CompileError{"no class has a main method / main 메서드가 있는 클래스가 없습니다"}
	}
	return found, err
}

func buildKotlin(b *builder) error {
	kotlinc, err := b.find("kotlinc")
	if err != nil {
		return err
	}
	java, err := b.jvm()
	if err != nil {
		return err
	}
	if _, err := b.save("Main.kt", b.text); err != nil {
		return err
	}
	// Relative names, since kotlinc.bat cannot take a second path with a space in it.
	if _, err := b.run(kotlinc, "-nowarn", "-include-runtime", "-d", "program.jar", "Main.kt"); err != nil {
		return err
	}
	jar := filepath.Join(b.temp, "program.jar")
	b.argv = slices.Concat(java, []string{"-jar", jar})
	if javac, err := b.find("javac"); err == nil && !b.has("package") && b.compileJava(javac) == nil {
		b.keepJVMWarm(java, filepath.Join(b.temp, "classes")+string(os.PathListSeparator)+jar, "MainKt")
	}
	return nil
}
