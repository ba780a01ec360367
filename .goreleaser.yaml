# `goreleaser release --snapshot --clean` builds the archives and their checksums in dist/.
version: 2
project_name: hopline

before:
  hooks:
    - bash .ci/notices THIRD_PARTY_NOTICES.txt

builds:
  - main: ./cmd/hop
    binary: hop
    env: [CGO_ENABLED=0]
    goos: [windows, darwin, linux]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: 'hopline_{{ if eq .Os "darwin" }}macos{{ else }}{{ .Os }}{{ end }}_{{ .Arch }}'
    files: [README.md, README.ko.md, THIRD_PARTY_NOTICES.txt, docs]
    format_overrides:
      - goos: windows
        formats: [zip]

checksum:
  name_template: checksums.txt

release:
  disable: true
changelog:
  disable: true
