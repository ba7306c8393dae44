# The agents' strength, and the numbers behind it. See docs/agents.md and
# docs/maintainers/tuning.md.

.PHONY: blind-spots bench-agents bench-heuristic tune-agents

AGENTS := catan-core/src/agents
TOURNAMENT := cargo run --quiet --release -p catan-harness --bin tournament --
TUNE := cargo run --quiet --release -p catan-harness --bin tune --

bench-agents:
	$(TOURNAMENT) heuristic random --games 300
	$(TOURNAMENT) search heuristic --games 160 --ruleset base
	$(TOURNAMENT) search heuristic --games 60 --ruleset cities_and_knights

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
	$(TUNE) network 30000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/search/fitted.rs
