# Archives depend only on the commit: paths are trimmed, and every time, owner and mode is fixed.
version: 2
project_name: asw

before:
  hooks:
    - npm ci --prefix web --no-audit --no-fund
    - go run ./tools/licenses -o .cache/THIRD-PARTY-LICENSES.txt
    - npm ci --prefix editors/vscode --no-audit --no-fund
    - npm --prefix editors/vscode run package -- .cache/asw.vsix {{ .Major }}.{{ .Minor }}.{{ .Patch }}

builds:
  - main: ./cmd/asw
    binary: asw
    env: [CGO_ENABLED=0]
    targets: [windows_amd64, windows_arm64, linux_amd64, linux_arm64, darwin_amd64, darwin_arm64]
    flags: [-trimpath, -buildvcs=false]
    ldflags: ["-s -w -X artificers-scrollwork/internal/base/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    builds_info: { owner: root, group: root, mode: 0755, mtime: "{{ .CommitDate }}" }
    files:
      - src: LICENSE
        info: &document { owner: root, group: root, mode: 0644, mtime: "{{ .CommitDate }}" }
      - src: README.md
        info: *document
      - src: CHANGELOG.md
        info: *document
      - src: docs
        info: *document
      - src: .cache/THIRD-PARTY-LICENSES.txt
        strip_parent: true
        info: *document
      - src: .cache/asw.vsix
        strip_parent: true
        info: *document

checksum:
  name_template: checksums.txt

# The archives are only built; uploading them is a separate step.
release:
  disable: true

changelog:
  disable: true
