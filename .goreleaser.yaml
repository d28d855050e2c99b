# The binaries of a release. .github/workflows/release.yml builds the image first, since the tag must hold its digest.
version: 2
project_name: triggerlint

builds:
  - main: ./cmd/triggerlint
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/triggerlint/triggerlint/pkg/cli.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    format_overrides:
      - goos: windows
        formats: [zip]

checksum:
  name_template: checksums.txt

changelog:
  sort: asc
  filters:
    exclude: ["^Release v", "^Build the Action from source again"]

release:
  prerelease: auto
