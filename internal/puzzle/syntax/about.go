package syntax

import (
	"time"

	"github.com/hopline/hopline/internal/base/i18n"
)

// translated parses [en|ko] "TEXT".
func (p *parser) translated(statement string, into *i18n.Text) {
	at, wording := p.last.pos, &into.En
	if p.accept("ko") {
		wording = &into.Ko
	} else {
		p.accept("en")
	}
	if *wording != "" {
		p.fail(at, "keep one for `en` and one for `ko`", "a second `%s` in the same language", statement)
	}
	*wording = p.quoted(statement + ` en "Frog"`)
}

func (p *parser) alias() {
	p.About.Aliases = append(p.About.Aliases, p.quoted(`alias "1326"`))
}

// limits parses N s|ms, N MB.
func (p *parser) limits() {
	const hint = "write `limits 2 s, 256 MB`, or the time in `ms`"
	const most = 1 << 20 // far beyond any judge, and no product with a unit overflows
	amount := func() int64 {
		if p.peek().kind != number || !isDigits(p.peek().text) {
			p.expected("a number", hint)
		}
		v := p.magnitude(p.next())
		if v < 1 || v > most {
			p.fail(p.last.pos, hint, "a limit is from 1 to %d", most)
		}
		return int64(v)
	}
	p.About.Time = time.Duration(amount()) * time.Millisecond
	if !p.accept("ms") {
		p.expect("s", hint)
		p.About.Time *= 1000
	}
	p.expect(",", hint)
	p.About.Memory = amount() << 20
	p.expect("MB", hint)
}

// example parses "LINE"... gives "LINE"...
func (p *parser) example() {
	const form = `example "3" "1 1 0" gives "2"`
	lines := func() (joined string) {
		for joined == "" || p.peek().kind == quoted {
			joined += p.quoted(form) + "\n"
		}
		return joined
	}
	e := Example{Pos: p.last.pos}
	e.Input = lines()
	p.expect("gives", "write it as in `"+form+"`, one string for each line")
	e.Output = lines()
	p.About.Examples = append(p.About.Examples, e)
}
