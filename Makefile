# Every target installs what it needs. Go, Node and make are enough to begin.

# One set of flags for every build, test and tool, so that nothing is compiled twice.
export CGO_ENABLED := 0
export GOFLAGS := -buildvcs=false -trimpath
export PATH := $(PATH):$(CURDIR)/.tools
export TENURE_BINARY := $(CURDIR)/bin/tenure

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
LINTER_VERSION := v2.15.0

NPM := npm --prefix frontend run --silent
SUBMAKE := $(MAKE) --no-print-directory --assume-old=build
LINTER := .tools/golangci-lint-$(LINTER_VERSION).installed
NODE_MODULES := frontend/node_modules/.package-lock.json
MCP_SERVERS := test/mcpreal/node_modules/.package-lock.json
PEER := bench/peer/node_modules/.package-lock.json
INTERFACE := frontend/dist/index.html
# Folders are listed too, so that a deleted file counts as a change.
INTERFACE_SOURCES := $(shell find frontend/* schema \( -name node_modules -o -name dist \
	-o -name test-results -o -name playwright-report -o -name '*[ :]*' \) -prune -o -print)
# A store that the environment names is not installed.
PRIVATE_STORES := $(if $(TENURE_DATABASE_URL),,postgres) $(if $(TENURE_REDIS_URL),,redis)

.NOTPARALLEL:
.DELETE_ON_ERROR:
.PHONY: help run demo dev build install dist test lint check-generated test-go test-frontend \
	test-browser test-live test-limits chaos chaos-broken bench bench-lists eval \
	generate migration stores private-stores browser

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' Makefile

run: private-stores build ## Build Tenure and start it
	@bin/tenure serve

demo: stores build ## Open a throw-away sample company on a scripted model
	@bin/tenure demo

dev: private-stores $(NODE_MODULES) ## Start with an interface that reloads as you edit
	@scripts/dev

build: $(INTERFACE) ## Build bin/tenure, with the interface inside
	go build -ldflags "-s -w -X tenure/app.Version=$(VERSION)" -o bin/tenure .

install: private-stores build ## Copy the binary to PREFIX/bin (~/.local, or /usr/local for root)
	@scripts/install-binary

dist: $(INTERFACE) ## Build archives in dist/, for Linux and macOS or for TARGETS=linux/amd64
	@scripts/dist "$(VERSION)" $(TARGETS)

# The checks have no deadlines, so they take the processor time that the tests leave.
test: stores browser build $(MCP_SERVERS) ## Run every check and test that needs no model
	@scripts/side-by-side "$(SUBMAKE) test-frontend test-go test-browser" "$(SUBMAKE) check-generated lint"

lint: $(LINTER) $(NODE_MODULES) ## Lint and type-check all code
	.tools/golangci-lint run
	$(NPM) lint
	$(NPM) typecheck

check-generated: stores $(NODE_MODULES) ## Fail if generated code or the migrations are out of date
	scripts/check-generated
	go run ./ent/migrations/diff -check

# The linter runs vet. Cached results would miss a change in the binary. Stories often wait, so
# more of them run than a small machine has cores; many more would use up PostgreSQL's connections.
test-go: stores build $(MCP_SERVERS) ## Run the Go tests
	@scripts/install-packages curl jq
	scripts/test-go -vet=off -count=1 -p 3 -parallel 4

test-frontend: $(NODE_MODULES) ## Run the interface's unit tests
	$(NPM) test

test-browser: stores browser build ## Run the browser tests
	$(NPM) test:browser

test-live: stores ## Run a real task on the model that the environment names
	go test -tags live -count=1 -v -timeout 60m ./test/live

test-limits: stores build ## Try the limits, with those of counts and rates that CI leaves out
	go test -tags slow -count=1 ./test/limits
	go test -tags slow -count=1 -run TestNoInputOfAnyField ./test/api

chaos: stores build ## Check the guarantees under more than 500 faults
	TENURE_CHAOS_RUN=full go test -vet=off -count=1 -v -timeout 30m ./test/faults

chaos-broken: stores build ## Show that the fault run catches a binary without its fence
	@scripts/break-the-fence

bench: stores browser build $(PEER) ## Measure speed, storage and memory beside LangGraph, or only PARTS="steps idle"
	go run ./bench $(PARTS)

bench-lists: stores build ## Measure every list at 500,000 tasks; KEEP=folder saves filling the databases again
	go run ./bench/lists -keep "$(KEEP)"

eval: stores build ## Give the support tasks in FOLDER=path to the model that the environment names
	@TENURE_EVAL_FOLDER="$${FOLDER:-$$TENURE_EVAL_FOLDER}" go run ./bench/eval

generate: $(NODE_MODULES) ## Generate code after a change to ent/schema or schema
	scripts/generate

migration: stores ## Write the migration NAME=what_changed, after make generate
	go run ./ent/migrations/diff "$(NAME)"

stores:
	@scripts/install-packages postgres redis

private-stores:
	@scripts/install-packages $(PRIVATE_STORES)

browser:
	@scripts/install-packages chromium

$(NODE_MODULES): frontend/package-lock.json
	@scripts/install-node-modules

$(MCP_SERVERS): test/mcpreal/package-lock.json
	npm --prefix test/mcpreal ci --ignore-scripts --prefer-offline --no-audit --no-fund

$(PEER): bench/peer/package-lock.json
	npm --prefix bench/peer ci --ignore-scripts --prefer-offline --no-audit --no-fund

$(INTERFACE): $(NODE_MODULES) $(INTERFACE_SOURCES)
	$(NPM) build
	@touch frontend/dist/.keep

$(LINTER):
	@scripts/install-linter $(LINTER_VERSION)
	@touch $@
