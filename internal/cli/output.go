package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/files"
)

// An output is where a command writes: a file, or else standard output.
type output struct {
	path  string
	force bool
}

func (a app) outputFlags(cmd *cobra.Command, usage string) *output {
	out := &output{}
	cmd.Flags().StringVarP(&out.path, "output", "o", "", usage)
	a.forceFlag(cmd, out)
	return out
}

func (a app) forceFlag(cmd *cobra.Command, out *output) {
	usage := a.Say("replace a file that hop did not make", "hop이 만들지 않은 파일도 덮어씁니다")
	cmd.Flags().BoolVar(&out.force, "force", false, usage)
}

func (o *output) extension() string { return strings.ToLower(filepath.Ext(o.path)) }

// check refuses, before any work, a file that cannot be written, or that is the user's own:
// one that does not have the signature near its start.
func (o *output) check(signature string) error {
	if o.path == "" {
		return nil
	}
	if !files.Exists(o.path) {
		dir := filepath.Dir(o.path)
		if !files.IsFolder(dir) {
			return fault.New(fault.System, "cannot write %s: there is no folder %s", "%s에 쓸 수 없습니다: %s 폴더가 없습니다",
				o.path, dir)
		}
		return files.CanWriteIn(dir)
	}
	if isStream(o.path) { // it holds nothing to lose, and to read it would wait for ever
		return nil
	}
	head, err := files.Read(o.path, 200)
	if err != nil {
		return err
	}
	isOurs := signature != "" && bytes.Contains(head, []byte(signature))
	if len(head) == 0 || isOurs || o.force {
		return nil
	}
	return fault.New(fault.Usage, "%s exists, and may be your own work; choose another name, or add --force",
		"%s이(가) 이미 있고, 직접 만든 파일일 수 있습니다. 다른 이름을 쓰거나 --force를 붙이세요", o.path)
}

// isStream reports whether a path leads to a terminal or a pipe, as /dev/stdout may.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&(os.ModeCharDevice|os.ModeNamedPipe) != 0
}

func (o *output) write(content string) error {
	if o.path == "" {
		_, err := fmt.Print(content)
		return err
	}
	return files.Replace(o.path, []byte(content))
}
