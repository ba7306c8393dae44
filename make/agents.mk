# The agents' strength, and the numbers behind it. See docs/agents.md and
# docs/maintainers/tuning.md.

.PHONY: bench-agents bench-heuristic tune-agents

AGENTS := catan-core/src/agents
TOURNAMENT := cargo run --quiet --release -p catan-harness --bin tournament --
TUNE := cargo run --quiet --release -p catan-harness --bin tune --

bench-agents:
	$(TOURNAMENT) heuristic random --games 300
	$(TOURNAMENT) search heuristic --games 160 --ruleset base
	$(TOURNAMENT) search heuristic --games 60 --ruleset cities_and_knights

bench-heuristic:
	cargo run --quiet --release -p catan-harness --bin agent_speed

# Each step builds on what those before it have made.
tune-agents:
	$(TUNE) weights base 120000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/heuristic/tuned/base.rs
	$(TUNE) weights knights 14000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/heuristic/tuned/knights.rs
	$(TUNE) weights scenarios 12000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/heuristic/tuned/scenarios.rs
	$(TUNE) network 30000 > target/tuned.rs && mv target/tuned.rs $(AGENTS)/search/fitted.rs
