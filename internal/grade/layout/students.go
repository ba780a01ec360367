package layout

import (
	"slices"
	"strings"
)

// This file finds whose a file is. One path cannot say: "graphs/2206.py" is like "kim/2206.py". So each
// path offers labels, the parts of it that may be a person's name, and all the paths decide together.

// A label is what a name has besides its puzzle, its site and fillers.
type label struct {
	text   string
	depth  int  // the index of the name
	isFile bool // it is in a file's own name
}

// labelsOf returns the labels of a path, from the top. The first `shared` names are in every path.
func labelsOf(p *placing, shared int) (labels []label) {
	for depth, n := range p.names {
		if p.isByTool && depth >= p.at {
			break
		}
		isFile := depth == len(p.names)-1 && !p.IsFolder
		text, isPersonal := n.besides(p.puzzles, p.isOutside && depth == p.at)
		if isLevel := depth > 0 && p.names[depth-1].site() != "" && len(n.words) == 1 && n.words[0].isCount(); isLevel {
			continue
		}
		if isPlainFolder := !isFile && depth != p.at && !p.isArchive[depth]; isPlainFolder {
			text = strings.TrimSpace(n.text)
		}
		if isPersonal && depth >= shared {
			labels = append(labels, label{text, depth, isFile})
		}
	}
	return labels
}

// besides returns a name without what names some puzzles, and whether that may be a person's.
func (n name) besides(puzzles []*known, isOutside bool) (text string, isPersonal bool) {
	if len(n.words) == 0 { // a name of signs alone
		return n.text, strings.TrimSpace(n.text) != ""
	}
	isCut := n.wordsOf(puzzles)
	hasSite := n.site() != ""
	for i, w := range n.words {
		isSite := w.site() != "" && (len(w.text) > 2 || hasSite)
		isCut[i] = isCut[i] || isSite || w.isIn(fillers) && !n.isInitial(i) || isOutside && w.mayBeProblem()
	}
	var out strings.Builder
	for i, w := range n.words {
		if w.isCount() && n.countsSomething(i, isCut) || isCut[i] {
			continue
		}
		if out.Len() > 0 {
			out.WriteString(n.text[n.words[i-1].end:w.start])
		}
		out.WriteString(n.text[w.start:w.end])
		isRank := w.isCount() && i > 0 && n.words[i-1].isIn(categories) // "gold 3"
		isPersonal = isPersonal || !w.isIn(categories) && !isRank
	}
	text = out.String()
	if strings.Count(text, "(") > strings.Count(text, ")") {
		text += ")"
	}
	return text, isPersonal
}

// isInitial reports whether a word is one letter that starts a label such as "s01", and not "p2206".
func (n name) isInitial(i int) bool {
	isBeforeProblem := i+1 < len(n.words) && n.words[i+1].mayBeProblem()
	return len(n.words[i].text) == 1 && n.words[i].text != "v" && i == 0 && !isBeforeProblem
}

// countsSomething reports whether a small number is that of a week, a version or a copy.
func (n name) countsSomething(i int, isCut []bool) bool {
	isBeforeUnit := i+1 < len(n.words) && n.words[i+1].isIn(" 주차 주 차 번 ")
	isInBrackets := strings.HasSuffix(n.text[:n.words[i].start], "(")
	return i > 0 && isCut[i-1] || isBeforeUnit || isInBrackets
}

// wordsOf marks the words that are the number or a title of one of some puzzles.
func (n name) wordsOf(puzzles []*known) []bool {
	marked := make([]bool, len(n.words))
	for _, k := range puzzles {
		for i, w := range n.words {
			marked[i] = marked[i] || w.isNumber() && k.number != "" && w.number() == k.number
			for j := i + 1; j <= min(len(n.words), i+mostWords); j++ {
				if slices.Contains(k.titles, joined(n.words[i:j])) {
					copy(marked[i:j], slices.Repeat([]bool{true}, j-i))
				}
			}
		}
	}
	return marked
}

func (p *placing) label(index int) string {
	if index < len(p.labels) {
		return p.labels[index].text
	}
	return ""
}

// isClass reports whether the files are those of several people, or of one whose name is there.
func isClass(all []*placing, isSet bool) bool {
	var labelled, bare, outside int
	for _, p := range all {
		switch {
		case p.Puzzle != nil && p.labels != nil:
			labelled++
		case p.Puzzle != nil:
			bare++
		case p.IsOutside:
			outside++
		}
	}
	isMostlyOutside := !isSet && outside > labelled+bare // as in an archive, and in no homework
	return sharesAPuzzle(all, 0) && (labelled >= bare || isSet) || labelled >= bare && !isMostlyOutside
}

// sharesAPuzzle reports whether two files solve one puzzle, and differ in their label at an index.
func sharesAPuzzle(files []*placing, index int) bool {
	solvers := map[string]string{}
	for _, p := range files {
		if p.Puzzle == nil || p.label(index) == "" {
			continue
		}
		if other, ok := solvers[p.Puzzle.Name()]; ok && other != p.label(index) {
			return true
		}
		solvers[p.Puzzle.Name()] = p.label(index)
	}
	return false
}

// assignStudents gives each file of a class its first label, or two where the first is a group's.
func assignStudents(all []*placing) {
	isNamedByFile := false
	depths := map[int]int{}
	usualDepth := -1
	groups := map[string][]*placing{}
	for _, p := range all {
		groups[p.label(0)] = append(groups[p.label(0)], p)
		if p.Puzzle != nil && p.labels != nil {
			first := p.labels[0]
			isNamedByFile = isNamedByFile || first.isFile
			if depths[first.depth]++; depths[first.depth] > depths[usualDepth] {
				usualDepth = first.depth
			}
		}
	}
	for first, files := range groups {
		lacksSecond := func(p *placing) bool { return p.Puzzle != nil && p.label(1) == "" }
		isGroup := first != "" && sharesAPuzzle(files, 1) && !slices.ContainsFunc(files, lacksSecond)
		for _, p := range files {
			switch {
			case isGroup && p.label(1) == "":
			case isGroup:
				p.Student = first + "/" + p.label(1)
			case first == "":
				p.Student = p.folderAt(usualDepth) // such as a student called Ruby
			case !p.labels[0].isFile || isNamedByFile || p.isSomeonesWork():
				p.Student = first
			}
		}
	}
}

// folderAt returns the folder of a path at a depth, unless that names a problem.
func (p *placing) folderAt(depth int) string {
	isFolder := 0 <= depth && (depth < len(p.names)-1 || depth < len(p.names) && p.IsFolder)
	if !isFolder || depth == p.at {
		return ""
	}
	return p.names[depth].text
}

// isSomeonesWork tells a file that lies beside the students' folders from the course site's own list.
func (p *placing) isSomeonesWork() bool {
	return p.isArchive[len(p.names)-1] || p.Err != nil || p.puzzles != nil || isCode(p.Path)
}
