.PHONY: lint-rust test-core

lint: lint-rust
test-rust: test-core

lint-rust:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps --all-features -p catan-core

test-core:
	cargo test --all-features -p catan-core -p catan-workspace
