package toolchain

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/run/runner"
	"github.com/hopline/hopline/internal/testkit/needs"
)

func confinedTask(t *testing.T) Task {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no confinement")
	}
	task := wholeTask()
	task.Confine = true
	if !task.Confinement().IsWhole() {
		needs.Missing(t, "this system cannot confine")
	}
	return task
}

// attempts prints the name of each thing that it manages to do.
const attempts = `import os, socket
folder, port = input(), int(input())
for name, attempt in dict(
    read=lambda: open(folder + "/kim.py").read(),
    list=lambda: os.listdir(folder),
    imports=lambda: __import__("kim"),
    write=lambda: open(folder + "/kim.py", "a").write("#"),
    create=lambda: open(folder + "/new", "w").close(),
    chmod=lambda: os.chmod(folder + "/kim.py", 0o600),
    link=lambda: os.symlink(folder + "/kim.py", "link") or os.remove("link"),
    tcp=lambda: socket.socket().connect(("127.0.0.1", port)),
    udp=lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", ("127.0.0.1", port)),
    unix=lambda: socket.socket(socket.AF_UNIX).connect(folder + "/s"),
    variable=lambda: os.environ["COURSE_TOKEN"],
    own=lambda: open("scratch", "w").close(),
).items():
    try:
        attempt()
        print(name, end=" ")
    except Exception:
        pass
`

func TestAConfinedProgramReachesOnlyItsOwnFolder(t *testing.T) {
	task := confinedTask(t)
	t.Run("s", func(t *testing.T) { // short, for the socket's path
		t.Setenv("COURSE_TOKEN", "secret")
		folder := folderOf(t, map[string]string{"kim.py": "def main(): print(input())"})
		tcp := listen(t, "tcp", "127.0.0.1:0")
		listen(t, "unix", folder+"/s")
		if udp, err := net.ListenPacket("udp", tcp.Addr().String()); err == nil {
			defer udp.Close()
		} else {
			t.Skip(err)
		}
		input := fmt.Sprintf("%s\n%d\n", folder, tcp.Addr().(*net.TCPAddr).Port)
		path := filepath.Join(folder, "lee.py")

		program := mustBuild(t, task, path, attempts)
		mustPrint(t, program, input, "own")
		if !program.Traits().Confinement.IsWhole() {
			t.Errorf("got %+v", program.Traits())
		}
		task.Confine = false
		program = mustBuild(t, task, path, attempts)
		mustPrint(t, program, input, "read list imports write create chmod link tcp udp unix variable own")
		if program.Traits().Confinement != (runner.Confinement{}) {
			t.Errorf("got %+v", program.Traits())
		}
	})
}

// BenchmarkConfinement gives the processor time of starting an empty program.
func BenchmarkConfinement(b *testing.B) {
	for _, confine := range []bool{false, true} {
		b.Run(fmt.Sprint(confine), func(b *testing.B) {
			task := wholeTask()
			task.Confine = confine
			program := mustBuild(b, task, "a.c", c().trivial)
			var used time.Duration
			for b.Loop() {
				used += run(b, program, "", runner.Fresh).CPU
			}
			b.ReportMetric(used.Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}

func listen(t *testing.T, network, address string) net.Listener {
	listener, err := net.Listen(network, address)
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func TestAConfinedBuildCannotIncludeAnotherSolution(t *testing.T) {
	t.Parallel()
	folder := folderOf(t, map[string]string{"kim.c": "#include <stdio.h>\nint main() { puts(\"1\"); }"})
	for _, name := range []string{"kim.c", filepath.Join(folder, "kim.c")} {
		task := confinedTask(t)
		path, source := filepath.Join(folder, "lee.c"), fmt.Sprintf("#include %q", name)
		if _, err := built(t, task, path, source); !isCompileError(err) {
			t.Errorf("%s: got %v", name, err)
		}
		task.Confine = false
		mustPrint(t, mustBuild(t, task, path, source), "", "1")
	}
}

func TestAConfinedCommandReadsOnlyTheFilesThatItNames(t *testing.T) {
	task := confinedTask(t)
	t.Chdir(folderOf(t, map[string]string{"main.sh": "cat; cat kim.sh", "kim.sh": "secret"}))
	program, err := Command([]string{"sh", "main.sh"}, task)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	if outcome := run(t, program, "7\n", runner.Fresh); outcome.Stdout != "7" {
		t.Errorf("got %+v", outcome)
	}
}

func TestAToolchainThatFailsOnlyConfinedIsNotTheProgramsFault(t *testing.T) {
	task := confinedTask(t)
	settings := folderOf(t, map[string]string{"settings": ""})
	tools := folderOf(t, map[string]string{"bin/swiftc": "#!/bin/sh\ncat '" + settings + "/settings' || exit 1\n" +
		"echo '#!/bin/sh' >program; chmod +x program"})
	t.Setenv("PATH", tools+"/bin:"+os.Getenv("PATH"))
	_, err := built(t, task, "a.swift", "")
	if fault.KindOf(err) != fault.Toolchain || !strings.Contains(err.Error(), "--no-confine") {
		t.Errorf("got %v", err)
	}
}
