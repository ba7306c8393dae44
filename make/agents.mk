# The agents' strength, and the numbers behind it. See docs/agents.md and
# docs/maintainers/tuning.md.

.PHONY: blind-spots bench-agents bench-trade bench-calibration bench-heuristic
.PHONY: tune-agents train-value

AGENTS := catan-core/src/agents
TOURNAMENT := cargo run --quiet --release -p catan-harness --bin tournament --
TUNE := cargo run --quiet --release -p catan-harness --bin tune --

bench-agents:
	$(TOURNAMENT) heuristic random --games 300
	$(TOURNAMENT) search heuristic --games 160 --ruleset base --seed 1000
	$(TOURNAMENT) search heuristic --games 80 --ruleset cities_and_knights --ruleset seafarers

bench-trade:
	$(TOURNAMENT) heuristic heuristic --greedy --games 2000 --ruleset base
	$(TOURNAMENT) heuristic search --greedy --games 100 --ruleset base
	$(TOURNAMENT) search heuristic --offers 5 --games 100 --ruleset base

bench-calibration:
	cargo run --quiet --release -p catan-harness --bin calibration -- search:1000 --games 1000

# Certain wins that AGENT lets pass, and kinds of move that it never makes.
AGENT ?= heuristic
BLIND_SPOTS := cargo run --quiet --release -p catan-harness --bin blind_spots --
blind-spots:
	$(BLIND_SPOTS) choices $(AGENT) --games 100 --mixed 3000
	$(BLIND_SPOTS) wins $(AGENT) --games 1000 --ruleset base --ruleset cities_and_knights --ruleset seafarers
	$(BLIND_SPOTS) wins $(AGENT) --games 30 --mixed 200 --seed 1000

bench-heuristic:
	cargo run --quiet --release -p catan-harness --bin agent_speed

# Each step builds on what those before it have made.
tune-agents:
	$(TUNE) weights base 120000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/heuristic/tuned/base.rs
	$(TUNE) weights knights 14000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/heuristic/tuned/knights.rs
	$(TUNE) weights scenarios 12000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/heuristic/tuned/scenarios.rs

# The heuristic plays the playouts, so this comes after any change to it that matters.
TRAINED := $(AGENTS)/value/trained
train-value:
	cargo build --release -p catan-harness --bin tune
	target/release/tune value base 20 target/first.bin
	target/release/tune value base 100 $(TRAINED)/base.bin --start target/first.bin
	target/release/tune value knights 60 $(TRAINED)/knights.bin --start target/first.bin
	target/release/tune value scenarios 60 $(TRAINED)/scenarios.bin --start target/first.bin
