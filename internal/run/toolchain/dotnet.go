package toolchain

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// findDotnet returns the command of the C# compiler in the newest SDK of .NET, and sets that of the program.
// Without an SDK it returns nil. `dotnet build` would take seconds more, and wants a home and a network.
func (b *builder) findDotnet() (compiler []string, err error) {
	dotnet, err := exec.LookPath("dotnet")
	if err != nil {
		return nil, nil
	}
	b.env = append(b.env, "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_gcServer=0")
	sdks, sdkErr := b.ask(dotnet, "--list-sdks")
	runtimes, runtimeErr := b.ask(dotnet, "--list-runtimes")
	if err := cmp.Or(sdkErr, runtimeErr); err != nil {
		return nil, err
	}
	const framework = "Microsoft.NETCore.App"
	sdk := newestListed(sdks, "")
	libraries := newestListed(runtimes, framework+" ")
	if sdk == "" || libraries == "" {
		return nil, nil
	}
	root := filepath.Dir(filepath.Dir(sdk))
	b.tools = append(b.tools, root)
	b.use(dotnet) // its libraries may be beside where it was found
	if dotnet, err = b.find(filepath.Join(root, "dotnet"), dotnet); err != nil {
		return nil, err
	}

	b.save("program.runtimeconfig.json", fmt.Sprintf(
		`{"runtimeOptions": {"framework": {"name": %q, "version": %q}}}`, framework, filepath.Base(libraries)))
	b.save("references.rsp", references(libraries))
	b.argv = []string{dotnet, filepath.Join(b.temp, "program.dll")}
	csc := filepath.Join(sdk, "Roslyn", "bincore", "csc.dll")
	return []string{dotnet, csc, "-noconfig", "-debug:embedded", "-out:program.dll", "@references.rsp"}, nil
}

// newestListed returns the folder of the last of some lines such as "8.0.100 [/usr/lib/dotnet/sdk]" that
// starts with a prefix, or "".
func newestListed(lines []string, prefix string) (folder string) {
	for _, line := range lines {
		rest, matches := strings.CutPrefix(line, prefix)
		if version, parent, ok := strings.Cut(rest, " ["); matches && ok {
			folder = filepath.Join(strings.TrimSuffix(parent, "]"), version)
		}
	}
	return folder
}

// references returns the compiler's options for the standard library in a folder, one a line.
func references(folder string) string {
	var options strings.Builder
	entries, _ := os.ReadDir(folder) // the compiler then says that it has no library
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, "System.") && strings.HasSuffix(name, ".dll") && !strings.Contains(name, ".Native.") {
			fmt.Fprintf(&options, "-r:\"%s\"\n", filepath.Join(folder, name))
		}
	}
	return options.String()
}
