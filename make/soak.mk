# The long runs. docs/testing.md describes them.

.PHONY: soak soak-games soak-properties

SOAK := cargo run --profile soak --example soak --

soak: soak-games soak-properties

# For example: make soak-games ARGS='--module cutters --games 1000'
soak-games:
	$(SOAK) $(ARGS)

soak-properties:
	$(SOAK) --properties --games 10000
