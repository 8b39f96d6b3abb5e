LINT_VERSION := v2.15.0
GOLANGCI_LINT ?= .tools/$(LINT_VERSION)/golangci-lint

# Debian's names. Fyne compiles against the first list; the tests drive a real window with the second.
BUILD_PACKAGES := gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev
TEST_PACKAGES := xvfb xdotool libgl1-mesa-dri

.PHONY: run test lint

run:
	@sh .ci/packages $(BUILD_PACKAGES)
	go run .

test:
	@sh .ci/packages $(BUILD_PACKAGES) $(TEST_PACKAGES)
	go test ./...

lint: $(GOLANGCI_LINT)
	@sh .ci/packages $(BUILD_PACKAGES)
	$(GOLANGCI_LINT) run ./...
	go vet ./...

# Installed by version, which keeps the linter out of go.mod.
.tools/%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
