module github.com/hopline/hopline/bench

go 1.26.0

require (
	github.com/hopline/hopline v0.0.0
	gonum.org/v1/gonum v0.17.0
)

require (
	github.com/landlock-lsm/go-landlock v0.11.2 // indirect
	github.com/yuin/goldmark/v2 v2.1.17 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
	kernel.org/pub/linux/libs/security/libcap/psx v1.2.78 // indirect
)

replace github.com/hopline/hopline => ../
