.PHONY: lint-rust test-core test-crate test-crate-git test-oldest-rust

lint: lint-rust
test-rust: test-core test-crate test-oldest-rust

lint-rust:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps --all-features -p catan-core

test-core:
	cargo test --all-features -p catan-core -p catan-workspace

# The crate as `cargo package` makes it builds outside the checkout, and without `std`.
test-crate:
	catan-core/package/check.sh packaged

# A crate outside the checkout plays a game, with the core from a git URL of HEAD.
test-crate-git:
	catan-core/package/check.sh git

# The crates compile with the Rust that they name as the oldest.
test-oldest-rust:
	catan-core/package/oldest-rust.sh
