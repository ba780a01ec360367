package toolchain

import (
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/hopline/hopline/internal/base/charset"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
)

// A helper is a file in or under the source's folder that the source imports or includes.
type helper struct {
	source
	name  string // from that folder, with slashes
	saved []byte
	// isSolution says that it looks like a solution itself, and so may be someone else's.
	isSolution bool
}

// These are far more than a solution has.
const (
	mostHelpers     = 100
	mostHelperBytes = 4 << 20
)

// findHelpers follows the imports of the source, and those of its helpers.
func (b *builder) findHelpers() (helpers []helper) {
	if b.language.imports == nil {
		return nil
	}
	folder, err := os.OpenRoot(b.sourceFolder()) // no name or link leads out of it
	if err != nil {
		return nil
	}
	defer folder.Close()
	seen := map[string]bool{b.name(): true}
	for queue := b.language.imports(b.source, "."); len(queue) > 0 && len(helpers) < mostHelpers; queue = queue[1:] {
		name := queue[0]
		if seen[name] {
			continue
		}
		seen[name] = true
		if h, ok := b.readHelper(folder, name); ok {
			helpers = append(helpers, h)
			if !h.isSolution {
				queue = append(queue, b.language.imports(h.source, path.Dir(name))...)
			}
		}
	}
	return helpers
}

func (b *builder) readHelper(folder *os.Root, name string) (h helper, ok bool) {
	info, err := folder.Lstat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > mostHelperBytes {
		return h, false
	}
	saved, err := folder.ReadFile(name)
	h = helper{source: b.language.read(charset.Decode(saved)), name: name, saved: saved}
	isProgram := b.language.isWhole(h.source) && h.mentions("print", "write", "cout", "puts", "putchar")
	h.isSolution = isProgram || b.functionIn(h.source) != ""
	return h, err == nil
}

// helperFolder returns the folder in which the source's imports are found. A confined program cannot read
// the source's own, so it gets copies.
func (b *builder) helperFolder() string {
	if !b.traits.Confinement.Reading {
		return b.sourceFolder()
	}
	const copies = "helpers"
	for _, h := range b.helpers {
		if !h.isSolution {
			b.save(copies+"/"+h.name, string(h.saved))
		}
	}
	if i := slices.IndexFunc(b.helpers, func(h helper) bool { return h.isSolution }); i >= 0 {
		b.traits.OnAnyFailure = i18n.T(
			"a confined program cannot read %s, which looks like another solution",
			"격리된 프로그램은 다른 풀이로 보이는 %s 파일을 읽을 수 없습니다", term.Safe(b.helpers[i].name))
	}
	return filepath.Join(b.temp, copies)
}
