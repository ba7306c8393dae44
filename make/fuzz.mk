# `make fuzz` runs each fuzz target for 10 minutes. For example: make fuzz TIME=60 TARGETS='save map'

.PHONY: fuzz lint-fuzz

TIME ?= 600

lint: lint-fuzz

fuzz:
	fuzz/run.sh $(TIME) $(TARGETS)

# This keeps the targets compiling.
lint-fuzz:
	cd fuzz && cargo fmt --check && cargo clippy --no-deps -- -D warnings
