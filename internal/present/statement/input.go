package statement

import (
	"cmp"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// input goes through the input line by line, and then gives its promises.
func (w *writer) input() section {
	s := section{lead: w.cases()}
	var line []syntax.Step
	var promises []string
	for _, step := range w.Steps {
		switch {
		case step.Kind == syntax.Require:
			promises = append(promises, w.Say("It is guaranteed that %s.", "항상 성립합니다: %s.", w.condition(step.Expr)))
		case step.IsRead():
			line = append(line, step)
		}
		if step.EndsLine {
			s.items = append(s.items, w.line(line))
			line = nil
		}
	}
	if w.PromisesGoal != nil {
		promises = append(promises, w.Say("The goal can always be reached.", "도착 칸에는 항상 갈 수 있습니다."))
	}
	s.items = append(s.items, promises...)
	if s.items == nil && s.lead == "" {
		s.lead = w.Say("There is no input.", "입력은 없습니다.")
	}
	return s
}

func (w *writer) cases() string {
	if w.Cases == nil {
		return ""
	}
	lo, hi := w.text(w.Cases.Lo), w.text(w.Cases.Hi)
	if w.Cases.Until == nil {
		return w.Say("The first line has the number of cases, from %s to %s. Each case is:",
			"첫 줄에 케이스의 수(%s 이상 %s 이하)가 주어집니다. 각 케이스는 다음과 같습니다.", lo, hi)
	}
	return w.Say("There are from %s to %s cases, and then a line %s that ends the input. Each case is:",
		"케이스가 %s개 이상 %s개 이하 주어지고, 마지막 줄은 %s입니다. 각 케이스는 다음과 같습니다.",
		lo, hi, code(w.Cases.EndLine()))
}

// line words one read statement.
func (w *writer) line(steps []syntax.Step) string {
	var values, bounds []string
	for _, step := range steps {
		values = append(values, w.value(step))
		bounds = append(bounds, w.bounds(step))
	}
	held := strings.Join(values, ", ")
	last := steps[len(steps)-1]
	if rows := last.Rows; rows != nil {
		if rows.If != nil {
			bounds = append(bounds, w.condition(rows.If))
		}
		return w.Say("%s lines, for %s, each with %s. %s.", "%s개의 줄(%s)에 한 줄씩: %s. %s.",
			w.size(last.Indexes[0]), w.between(rows.Name, last.Indexes[0]), held, strings.Join(bounds, ", "))
	}
	if last.Elements != nil {
		bounds = append(bounds, w.condition(last.Elements.If))
	}
	if len(last.Indexes) < 2 {
		return w.Say("A line with %s. %s.", "한 줄: %s. %s.", held, strings.Join(bounds, ", "))
	}
	var sizes []string
	for _, r := range last.Indexes[:len(last.Indexes)-1] {
		sizes = append(sizes, w.size(r))
	}
	text := w.Say("%s lines, each with %s. %s.", "%s개의 줄에 한 줄씩: %s. %s.",
		strings.Join(sizes, " × "), held, strings.Join(bounds, ", "))
	if last.Spaced {
		text += w.Say(" An empty line follows each layer.", " 층마다 끝에 빈 줄이 하나 있습니다.")
	}
	return text
}

func (w *writer) value(step syntax.Step) string {
	switch {
	case step.Type.Axes > 0 && step.Kind != syntax.ReadArray:
		return w.Say("the coordinates of the cell %s%s", "칸 %s%s의 좌표", code(elementName(step)), w.meaning(step.Name))
	case step.Kind != syntax.ReadArray:
		return code(elementName(step)) + w.meaning(step.Name)
	}
	var ranges []string
	for _, r := range step.Indexes {
		ranges = append(ranges, w.text(r.Lo)+".."+w.text(r.Hi))
	}
	array := code(step.Name+"["+strings.Join(ranges, ", ")+"]") + w.meaning(step.Name)
	count := w.size(step.Indexes[len(step.Indexes)-1])
	if step.Type.Base == syntax.Character {
		return w.Say("%s characters, with no gaps, of %s", "%[2]s의 문자 %[1]s개를 붙여서", count, array)
	}
	return w.Say("%s values of %s", "%[2]s의 값 %[1]s개", count, array)
}

func elementName(step syntax.Step) string {
	switch {
	case step.Rows != nil:
		return step.Name + "[" + step.Rows.Name + "]"
	case step.Kind == syntax.ReadArray:
		indexes := []string{"i", "j", "k", "l"}[:min(len(step.Indexes), 4)]
		for axis := 0; step.Elements != nil && axis < len(indexes); axis++ {
			indexes[axis] = cmp.Or(step.Elements.Loops[axis].Name, indexes[axis])
		}
		return step.Name + "[" + strings.Join(indexes, ", ") + "]"
	}
	return step.Name
}

func (w *writer) bounds(step syntax.Step) string {
	name := elementName(step)
	switch {
	case step.Type.Base == syntax.Character:
		characters := strings.Join(strings.Split(step.Type.Charset, ""), " ")
		return w.Say("%s is one of %s", "%s의 값은 %s 중 하나", code(name), code(characters))
	case step.Type.Axes > 0:
		return w.Say("%s is inside the grid", "%s의 위치는 격자 안", code(name))
	}
	return w.between(name, step.Bounds[0])
}
