package report

import (
	"strings"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/run/runner"
)

// Protections says in a sentence or two which protections held, and which did not. It is empty if none was asked for.
func Protections(c runner.Confinement, l i18n.Lang) string {
	var held, lacking []string
	add := func(holds bool, what string) {
		if holds {
			held = append(held, what)
		} else {
			lacking = append(lacking, what)
		}
	}
	add(c.Reading, l.Say("reading other people's files", "다른 사람의 파일 읽기"))
	add(c.Writing, l.Say("writing outside its folder", "자기 폴더 밖에 쓰기"))
	add(c.Network, l.Say("using the network", "네트워크 사용"))

	switch {
	case !c.Asked:
		return ""
	case held == nil:
		return l.Say("NOT confined: this system cannot do it, so code runs with all your rights.",
			"격리되지 않음: 이 시스템에서는 격리할 수 없어, 코드가 사용자의 권한 그대로 실행됩니다.")
	case lacking == nil:
		return l.Say("Confined: no reading of other people's files, no writing outside its own folder, no network.",
			"격리됨: 다른 사람의 파일 읽기, 자기 폴더 밖에 쓰기, 네트워크 사용을 모두 막았습니다.")
	}
	or := l.Say(" or ", ", ")
	return l.Say("Partly confined: code is kept from %s, but NOT from %s.", "일부만 격리됨. 차단함: %s. 차단하지 못함: %s.",
		strings.Join(held, or), strings.Join(lacking, or))
}

// ProtectionsJSON is true for each protection that held. Its fields are promised to other programs.
type ProtectionsJSON struct {
	Reading bool `json:"reading"`
	Writing bool `json:"writing"`
	Network bool `json:"network"`
}

// ProtectionsOf returns nil if no protection was asked for.
func ProtectionsOf(c runner.Confinement) *ProtectionsJSON {
	if !c.Asked {
		return nil
	}
	return &ProtectionsJSON{c.Reading, c.Writing, c.Network}
}
