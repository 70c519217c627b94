version: "2"
run:
  build-tags: [pictures]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - lll
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    lll: { line-length: 120, tab-width: 4 }
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: error-return
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests hold lines of C# and of expected output, and a struct tag cannot be broken.
      - { linters: [lll], path: '_test\.go$' }
      - { linters: [lll], source: '`\w+:".*"`' }
    paths: [web/node_modules]
formatters:
  enable: [gofmt]
  exclusions:
    paths: [web/node_modules]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
