# `make test` runs everything that CI runs. Each file in make/ adds its part to `lint` and `test`.

.PHONY: test lint bench bench-rulesets

test: lint

include $(sort $(wildcard make/*.mk))

# The benchmarks beside the peers. docs/benchmarks.md has the method.
bench:
	python3 benches/peers/run.py

bench-rulesets:
	cargo build --release --example throughput
	python3 benches/peers/rulesets.py
