// Package picture draws a solved case.
package picture

import _ "embed"

// Style gives pictures the colours of a page, in light and dark.
//
//go:embed picture.css
var Style string
