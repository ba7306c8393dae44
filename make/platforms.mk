# Other systems and processors. docs/maintainers/testing.md says what is run and what is compiled.

.PHONY: test-platforms platform-tools

test-platforms: platform-tools
	catan-ffi/tests/platforms.sh

platform-tools: c-tools
	@for tool in qemu-aarch64 aarch64-linux-gnu-gcc x86_64-w64-mingw32-dlltool xz; do \
		command -v $$tool >/dev/null || \
		{ apt-get update && apt-get install -y qemu-user gcc-aarch64-linux-gnu \
			libc6-dev-arm64-cross binutils-mingw-w64-x86-64 xz-utils; exit; }; done
