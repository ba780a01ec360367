module github.com/hopline/hopline/bench

go 1.26.0

require (
	github.com/hopline/hopline v0.0.0
	gonum.org/v1/gonum v0.17.0
)

require (
	github.com/yuin/goldmark/v2 v2.1.17 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/hopline/hopline => ../
