package syntax

import (
	"slices"
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
)

// This file parses the statements that describe a puzzle. None of them changes an answer.

func (p *parser) title()   { p.translated(`title en "Frog"`, &p.About.Title) }
func (p *parser) summary() { p.translated(`summary en "Jump to the last stone."`, &p.About.Summary) }
func (p *parser) matches() { p.About.Matches = p.quoted(`matches "Baekjoon 1326"`) }
func (p *parser) topic()   { p.About.Topic = p.quoted(`topic "grids"`) }
func (p *parser) alias()   { p.About.Aliases = append(p.About.Aliases, p.quoted(`alias "1326"`)) }

// translated parses [en|ko] "TEXT".
func (p *parser) translated(example string, into *i18n.Text) {
	at := p.last.pos
	wording := &into.En
	if p.accept("ko") {
		wording = &into.Ko
	} else {
		p.accept("en")
	}
	if *wording != "" {
		p.fail(at, i18n.T("a second wording in the same language", "같은 언어의 문구가 또 나옵니다"),
			i18n.T("keep one for `en` and one for `ko`", "`en`과 `ko`를 하나씩만 남기세요"))
	}
	*wording = p.quoted(example)
}

// name parses NAME [= VALUE | else] [en|ko] "TEXT"..., which says what a value, a state or a move is.
func (p *parser) name() {
	const example = `name n en "the number of rows" ko "행의 수"`
	if p.peek().kind != word && p.peek().kind != quoted {
		p.expected(i18n.T("a name", "이름"), write(example))
	}
	named := p.next()
	switch {
	case p.accept("="):
		p.valueName(named)
	case p.accept("else"):
		p.wordings(`name jump else en "too far" ko "너무 멂"`, &p.About.Refusals, named.text)
	default:
		p.wordings(example, &p.About.Names, named.text)
	}
	if !named.is(OutputName) {
		p.finalChecks = append(p.finalChecks, func() { p.noteIfUnknown(named) })
	}
}

// wordings parses a text in one language or both, and adds it to what a name has so far.
func (p *parser) wordings(example string, texts *map[string]i18n.Text, name string) {
	if *texts == nil {
		*texts = map[string]i18n.Text{}
	}
	text := (*texts)[name]
	p.translatedOnceOrTwice(example, &text)
	(*texts)[name] = text
}

func (p *parser) translatedOnceOrTwice(example string, into *i18n.Text) {
	p.translated(example, into)
	if p.peek().kind != endOfLine {
		p.translated(example, into)
	}
}

// valueName parses an integer, or a string of characters, and what it is called.
func (p *parser) valueName(of token) {
	const example = `name g = "#" en "a wall" ko "벽"`
	named := ValueName{Of: of.text}
	isNegative := p.accept("-")
	switch t := p.peek(); {
	case t.kind == quoted && !isNegative:
		for _, character := range p.next().text {
			named.Values = append(named.Values, int64(character))
		}
	case t.kind == number && isNegative:
		named.Values = []int64{-int64(p.magnitude(p.next()))}
	case t.kind == number:
		named.Values = []int64{int64(p.magnitude(p.next()))}
	default:
		p.expected(i18n.T("a number or a string", "수나 문자열"), write(example))
	}
	p.translatedOnceOrTwice(example, &named.Text)
	p.About.ValueNames = append(p.About.ValueNames, named)
}

func (p *parser) noteIfUnknown(name token) {
	isLabel := slices.ContainsFunc(p.Searches(), func(s *Search) bool {
		return slices.ContainsFunc(s.Moves, func(m Move) bool { return m.Label == name.text })
	})
	if !isLabel && !p.isDeclared(name.text) {
		p.note(name.pos, i18n.T("no value, state or move is called %s, so this line does nothing",
			"%s(이)라는 값, 상태, 이동이 없어 이 줄은 쓰이지 않습니다", name))
	}
}

// limits parses N s|ms, N MB.
func (p *parser) limits() {
	hint := i18n.T("write `limits 2 s, 256 MB`, or the time in `ms`",
		"`limits 2 s, 256 MB`처럼 쓰세요. 시간은 `ms`로도 적을 수 있습니다")
	amount := p.limitAmount(hint)
	unit := time.Millisecond
	if !p.accept("ms") {
		p.expect("s", hint)
		unit = time.Second
	}
	p.About.Time = time.Duration(amount) * unit
	p.expect(",", hint)
	p.About.Memory = p.limitAmount(hint) << 20
	p.expect("MB", hint)
}

// limitAmount parses the number before a unit.
func (p *parser) limitAmount(hint i18n.Text) int64 {
	const most = 1 << 20 // far beyond any judge, and no product with a unit overflows
	if p.peek().kind != number || !isDigits(p.peek().text) {
		p.expected(i18n.T("a number", "수"), hint)
		return 0
	}
	t := p.next()
	v := p.magnitude(t)
	if v < 1 || v > most {
		p.fail(t.pos, i18n.T("a limit is from 1 to %d", "제한은 1부터 %d까지입니다", most), hint)
	}
	return int64(v)
}

// example parses "LINE"... gives "LINE"...
func (p *parser) example() {
	const form = `example "3" "1 1 0" gives "2"`
	e := Example{Pos: p.last.pos}
	e.Input = p.quotedLines(form)
	p.expect("gives", i18n.T("write it as in `%s`, one string for each line", "`%s`처럼 한 줄을 문자열 하나로 적으세요", form))
	e.Output = p.quotedLines(form)
	p.About.Examples = append(p.About.Examples, e)
}

// quotedLines parses one or more strings, and makes each a line.
func (p *parser) quotedLines(example string) string {
	lines := p.quoted(example) + "\n"
	for p.peek().kind == quoted {
		lines += p.next().text + "\n"
	}
	return lines
}
