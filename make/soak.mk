# The long runs. docs/maintainers/testing.md describes them.

.PHONY: soak soak-games soak-properties mutants

SOAK := cargo run --profile soak -p catan-harness --bin soak --

soak: soak-games soak-properties

# For example: make soak-games ARGS='--module cutters --games 1000'
soak-games:
	$(SOAK) $(ARGS)

soak-properties:
	$(SOAK) --properties --games 10000

# Every 17th of cargo-mutants' changes to the rules. For others: make mutants SHARD=1/17
SHARD ?= 0/17

mutants:
	command -v cargo-mutants >/dev/null || cargo install cargo-mutants --locked
	cargo mutants --in-place -p catan-core --file 'catan-core/src/rules/**' \
		--sharding round-robin --shard $(SHARD) --cargo-arg=--test=rules
