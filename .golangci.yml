version: "2"

run:
  build-tags: [live]
  # A second run waits for the first instead of failing.
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - makezero
    - misspell # With no locale, it takes both UK and US spelling.
    - modernize
    - nilerr
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - rowserrcheck
    - sqlclosecheck
    - testifylint
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocritic:
      disabled-checks:
        - mapKey # Tables of sloppy input have spaces in their keys on purpose.
    misspell:
      # Strings hold German too.
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
          arguments:
            - allow-types-before: "*testing.T,testing.TB"
        - name: context-keys-type
        - name: dot-imports
          arguments:
            - allowed-packages: [tenure/test/scenario] # So that a test reads as a story.
        - name: error-return
        - name: errorf
        - name: exported
          arguments: [disable-checks-on-constants, disable-checks-on-methods, disable-stuttering-check]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: time-equal
        - name: time-naming
        - name: unreachable-code
        - name: var-declaration
        - name: var-naming
    staticcheck:
      dot-import-whitelist: [tenure/test/scenario]
    testifylint:
      disable:
        - float-compare # Exact values are what the tests mean.
        - go-require # It takes every stand-in server's handler for a goroutine.
    usetesting:
      os-mkdir-temp: false # A socket needs a shorter path than t.TempDir gives.
  exclusions:
    generated: strict
    presets:
      - std-error-handling

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [tenure]
  exclusions:
    generated: strict

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
