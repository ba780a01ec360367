package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hopline/hopline/internal/base/files"
)

// This file has what Java and Kotlin share.

var jvmAllowance = allowance{timeFactor: 2, extraTime: time.Second, memoryFactor: 2, extraMemory: 16 << 20}

// runtimeOverhead is the memory that a JVM or .NET may use besides the program's own.
const runtimeOverhead = 128 << 20

// A jdk is a compiler, and the runtime that goes with it.
type jdk struct{ javac, java string }

// findJDK takes the java beside javac: an older one that comes first on the PATH could not run its classes.
func (b *builder) findJDK() (jdk, error) {
	if runtime.GOOS == "linux" { // in the C locale, a class with a Hangul name cannot be a file
		b.env = append(b.env, "LC_ALL=C.UTF-8")
	}
	javac, err := b.find("javac")
	if err != nil {
		return jdk{}, err
	}
	if real, err := filepath.EvalSymlinks(javac); err == nil && strings.HasPrefix(filepath.Base(real), "javac") {
		javac = real
	}
	if b.task.Confine {
		javac = b.behindShim(javac)
	}
	if java, err := exec.LookPath(filepath.Join(filepath.Dir(javac), "java")); err == nil {
		return jdk{javac, b.use(java)}, nil
	}
	java, err := b.find("java")
	return jdk{javac, java}, err
}

// behindShim returns the javac that a version manager or macOS would start. Asking costs the start of a JVM, so
// one that is plainly in a JDK is not asked.
func (b *builder) behindShim(javac string) string {
	if files.Exists(filepath.Join(filepath.Dir(javac), "..", "release")) {
		return javac
	}
	outcome, _ := b.runTool(nil, []string{javac, "-J-XshowSettings:properties", "-version"})
	_, rest, found := strings.Cut(outcome.Stderr, "java.home = ")
	home, _, _ := strings.Cut(rest, "\n")
	home = strings.TrimSuffix(strings.TrimSpace(home), string(filepath.Separator)+"jre") // as in JDK 8
	if real, err := b.find(filepath.Join(home, "bin", "javac")); found && err == nil {
		return real
	}
	return javac
}

// compileJava compiles some sources into the folder classes, with our harnesses.
func (b *builder) compileJava(javac string, sources ...string) error {
	ours := []string{"HopWarm.java"}
	if b.function != "" {
		ours = append(ours, "HopFunction.java")
	}
	for _, name := range ours {
		b.saveHarness(name)
		sources = append(sources, filepath.Join("hop", name))
	}
	if err := os.MkdirAll(b.classFolder(), 0o700); err != nil {
		return err
	}
	return b.compile(append([]string{
		javac, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-nowarn",
		"-proc:none", "-d", "classes",
	}, sources...)...)
}

func (b *builder) classFolder() string { return filepath.Join(b.temp, "classes") }

// jvm returns the command that starts Java under the limits.
func (b *builder) jvm(java string) []string {
	memory := b.traits.Limits.Memory
	b.overhead = runtimeOverhead
	return []string{
		java, fmt.Sprintf("-Xmx%dk", memory>>10), fmt.Sprintf("-Xss%dk", min(memory/2, 256<<20)>>10),
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-DONLINE_JUDGE=1",
	}
}

// runOnJVM makes the program a main class with its arguments. It is kept warm unless it reads the real
// standard input, which a warm runner cannot replace, or reads through a class that remembers its stream.
func (b *builder) runOnJVM(java, classPath string, main ...string) {
	command := append(b.jvm(java), "-cp", classPath)
	b.argv = slices.Concat(command, main)
	if !b.mentions("FileDescriptor", "/dev/stdin", "IO.readln", "IO.*", "console(") {
		b.keepWarm(slices.Concat(command, []string{"HopWarm"}, main)...)
	}
}

// readsOnJVM reports whether a source in Java or Kotlin may read its input.
func readsOnJVM(s source) bool {
	return s.has("System", ".", "in") || s.mentions(
		"`in`", "System.*", "readLine", "readln", "Scanner", "Reader", "InputStream", "FileDescriptor", "stdin", inputFile)
}

// isWholeOnJVM leaves out a main that reads nothing: beside a function, that is its author's test.
func isWholeOnJVM(s source) bool { return hasMain(s) && readsOnJVM(s) }
