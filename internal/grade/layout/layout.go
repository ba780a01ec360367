// Package layout works out from the paths of some files which puzzle each solves, and whose it is. It knows
// how people name files, and how course sites, BaekjoonHub, LeetHub and leetgo do. It reads no content.
package layout

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/grade/intake"
	"github.com/hopline/hopline/internal/run/toolchain"
	"github.com/hopline/hopline/internal/study"
)

// A Place is a file, with its row and its column in a gradebook.
type Place struct {
	intake.File
	Student string        // empty if the files are one person's, or if this one is nobody's
	Puzzle  *study.Folder // nil unless it is a source that is to be judged
	Named   *study.Folder // the puzzle that its path names, even if it is no source
	Guess   i18n.Text     // why Puzzle may be the wrong one

	IsOutside bool      // it solves a problem that is not built in, or was not set
	Why       i18n.Text // it has no Puzzle
}

// A placing is a Place while it is worked out.
type placing struct {
	Place
	match
	names     []name
	isArchive []bool // for each name
	at        int    // the index of the name that the match is in
	labels    []label
}

// Arrange places some files. top is the name of the folder or zip file that holds them. If any puzzles
// were set, no other is judged. A file that another imports is no sign of a second person. A folder is
// returned only if it is all that a student handed in.
func Arrange(top string, files []intake.File, set []*study.Folder, isImported func(path string) bool) (places []Place) {
	f := newFinder(set)
	var all []*placing
	for _, file := range files {
		p := &placing{Place: Place{File: file}}
		p.names, p.isArchive = f.namesOf(file)
		f.place(p, parse(top))
		all = append(all, p)
	}
	shared := sharedDepth(all)
	for _, p := range all {
		p.labels = labelsOf(p, shared)
	}
	unimported := slices.DeleteFunc(slices.Clone(all), func(p *placing) bool { return isImported(p.Path) })
	if isClass(unimported, len(set) > 0) {
		assignStudents(all)
	}

	isListed := map[string]bool{"": true}
	for _, p := range all {
		if !p.IsFolder || p.Err != nil {
			places = append(places, p.Place)
			isListed[p.Student] = true
		}
	}
	for i, p := range all {
		if !isListed[p.Student] && isEmptyFolder(all, i) {
			p.Why = i18n.T("the folder is empty", "폴더가 비어 있습니다")
			places = append(places, p.Place)
			isListed[p.Student] = true
		}
	}
	return places
}

func isEmptyFolder(all []*placing, i int) bool {
	inside := all[i].Path + "/"
	return !slices.ContainsFunc(all[i+1:], func(p *placing) bool { return strings.HasPrefix(p.Path, inside) })
}

// These are how course sites put a student's name in that of a folder or a file.
var (
	moodle     = lazily(`^(.+)_assignsubmission_[a-z]+_?(.*)$`)
	blackboard = lazily(`^.+_([^_]+)_attempt_\d{4}(?:-\d\d){5}_?(.*)$`)
	canvas     = lazily(`^([^_\d]+)_(?:(?i:late)_)?(\d+)_(\d{5,})_(.+)$`)
)

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// namesOf splits a path. A student's name that a course site put before a file's counts as a folder.
func (f *finder) namesOf(file intake.File) (names []name, isArchive []bool) {
	parts := strings.Split(file.Path, "/")
	for i, part := range parts {
		isFile := i == len(parts)-1 && !file.IsFolder
		extension := strings.ToLower(path.Ext(part))
		isPacked := slices.Contains([]string{".zip", ".7z", ".rar", ".egg", ".alz", ".tar", ".gz", ".tgz"}, extension)
		if isFile || isPacked {
			part = strings.TrimSuffix(part[:len(part)-len(path.Ext(part))], ".tar")
		}
		if student, rest := f.cutStudent(part); student != "" {
			// As one word, its id cannot be taken for a problem's number.
			names = append(names, name{student, []word{{text: "student", end: len(student)}}})
			isArchive = append(isArchive, false)
			if part = rest; rest == "" && !isFile {
				continue
			}
		}
		names = append(names, parse(part))
		isArchive = append(isArchive, isPacked)
	}
	return names, isArchive
}

func (f *finder) cutStudent(part string) (student, rest string) {
	for _, site := range []*regexp.Regexp{moodle(), blackboard()} {
		if found := site.FindStringSubmatch(part); found != nil {
			return found[1], found[2]
		}
	}
	if found := canvas().FindStringSubmatch(part); found != nil {
		isByHand := parse(found[1]).site() != "" || f.byNumber[found[3]] != nil ||
			f.byNumber[found[2]] != nil && !f.in(parse(found[4]), "").isDecided()
		if !isByHand {
			return found[1] + "_" + found[2], found[4]
		}
	}
	return "", part
}

// place gives a file its puzzle, or the reason why it has none.
func (f *finder) place(p *placing, top name) {
	outerSite := ""
	if f.set == nil {
		outerSite = top.site()
	}
	p.match, p.at = f.find(p.names, outerSite)
	puzzles := p.puzzles
	if p.isGuess {
		p.Guess = i18n.T("the path only resembles the puzzle's name or number", "경로가 퍼즐의 이름이나 번호와 비슷하여 추정했습니다")
	}
	// A student's id looks like a problem's number, but does not stand alone as a file's name in a folder.
	file := p.names[len(p.names)-1]
	isOnlyANumber := len(p.names) > 1 && len(file.words) == 1 && file.words[0].mayBeProblem()
	switch {
	case p.isDecided():
	case len(f.set) == 1 && !isOnlyANumber:
		puzzles = f.set
		p.Guess = i18n.T("the path names no puzzle, and only this one was set", "경로에 퍼즐이 적혀 있지 않아, 출제한 유일한 퍼즐로 보았습니다")
	case !p.hasNumber:
		puzzles = f.in(top, "").puzzles
		p.Guess = i18n.T("only the outermost folder names the puzzle", "가장 바깥 폴더의 이름으로 퍼즐을 추정했습니다")
	}
	isWanted := len(puzzles) == 1 && (f.set == nil || puzzles[0].isSet)
	if isWanted && p.puzzles != nil {
		p.Named = puzzles[0].Folder
	}

	switch {
	case p.IsFolder:
	case !toolchain.IsSource(p.Path):
		p.Why = notSource(p)
	case isWanted:
		p.Puzzle = puzzles[0].Folder
		p.Named = p.Puzzle
		return
	case len(puzzles) > 1:
		p.Why = i18n.T("its path could mean any of these puzzles: %s", "경로에 해당하는 퍼즐이 여럿입니다: %s", namesOf(puzzles))
	case puzzles != nil:
		p.Why = i18n.T("it solves %s, which was not set", "출제하지 않은 퍼즐(%s)의 풀이입니다", namesOf(puzzles))
		p.IsOutside = true
	case p.isOutside || p.hasNumber && (f.set == nil || isOnlyANumber):
		p.Why = i18n.T("it solves a problem that is not built in", "내장되지 않은 문제의 풀이입니다")
		p.IsOutside = true
	default:
		p.Why = i18n.T("its path names no puzzle; put the puzzle's name or number in the file's name",
			"경로에 퍼즐이 적혀 있지 않습니다. 파일 이름에 퍼즐의 이름이나 번호를 넣으세요")
	}
	p.Guess = i18n.Text{}
}

func notSource(p *placing) i18n.Text {
	switch {
	case p.isArchive[len(p.names)-1]:
		return i18n.T("only zip files are opened; unpack this one first", "zip 파일만 열 수 있습니다. 먼저 압축을 푸세요")
	case isCode(p.Path):
		return i18n.T("a notebook is not run; save its code as a .py file", "노트북은 실행하지 않습니다. 코드를 .py 파일로 저장하세요")
	}
	return i18n.T("it is not a source file in a language that is judged", "채점하는 언어의 소스 파일이 아닙니다")
}

func isCode(name string) bool {
	return toolchain.IsSource(name) || strings.EqualFold(path.Ext(name), ".ipynb")
}

func namesOf(puzzles []*known) string {
	var names []string
	for _, k := range puzzles {
		names = append(names, k.Name())
	}
	return strings.Join(names, ", ")
}

// sharedDepth returns how many folders only wrap everything, as "week3/" may wrap all of a zip file.
// The last of them is left if it is the only name of a person there may be.
func sharedDepth(all []*placing) (depth int) {
	for ; ; depth++ {
		folders := map[string]bool{}
		hasLabelBelow := false
		for _, p := range all {
			switch last := len(p.names) - 1; {
			case depth < last || depth == last && p.IsFolder:
				folders[p.names[depth].text] = true
				hasLabelBelow = hasLabelBelow || p.isLabelledBelow(depth)
			case depth == last && p.isSomeonesWork():
				return depth
			}
		}
		if len(folders) != 1 || !hasLabelBelow {
			return depth
		}
	}
}

func (p *placing) isLabelledBelow(depth int) bool {
	return (p.IsFolder || p.isSomeonesWork()) && labelsOf(p, depth+1) != nil
}
