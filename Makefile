# `make test` runs everything that CI runs. Each file in make/ adds its part to `lint`, and to
# `test-rust` or `test-bindings`.

.PHONY: test lint test-rust test-bindings lane-test-rust lane-test-bindings
.PHONY: bench bench-rulesets bench-instructions bench-chart throughput

# Two lanes run side by side, so that one compiles while the other tests. Each is serial in itself.
# What both need comes first.
test:
	$(MAKE) -j2 .venv/tools javascript
	$(MAKE) -j2 lane-test-rust lane-test-bindings

lane-test-rust lane-test-bindings: lane-%:
	MAKEFLAGS= $(MAKE) $*

test-rust: lint

include $(sort $(wildcard make/*.mk))

# The benchmarks beside the peers. docs/benchmarks.md has the method.
bench:
	python3 benches/peers/run.py

bench-rulesets: throughput
	python3 benches/peers/rulesets.py

bench-instructions: throughput
	python3 benches/peers/instructions.py

throughput:
	cargo build --release -p catan-harness --bin throughput

# Run this after a change to the figures in docs/benchmarks.md.
bench-chart: .venv/tools
	.venv/bin/python benches/peers/chart.py
