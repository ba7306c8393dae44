# The C library: `make install PREFIX=...`, `make header`, and its tests. docs/c.md is the manual.

PREFIX ?= /usr/local
LIBDIR ?= lib
PROFILE ?= release
CMAKE ?= cmake

.PHONY: install header test-c test-c-rust test-c-programs test-c-package test-c-routes
.PHONY: c-stage c-tools

test-bindings: test-c

install:
	PREFIX="$(PREFIX)" LIBDIR="$(LIBDIR)" DESTDIR="$(DESTDIR)" PROFILE="$(PROFILE)" CMAKE="$(CMAKE)" \
		catan-ffi/package/install.sh

# Run this after a change to catan-ffi, or to any action, event or word of the core.
header:
	CATAN_WRITE_HEADER=1 cargo test --all-features --test generate

# The tests use the library as its users do: installed, here from the dev profile.
C_STAGE := $(CURDIR)/target/c/stage
C_WARNINGS := -Wall -Wextra -pedantic -Werror
C_LINK := -I"$(C_STAGE)/include" -L"$(C_STAGE)/lib" -Wl,-rpath,"$(C_STAGE)/lib" -lcatan
C_VALGRIND := valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all \
	--suppressions=catan-ffi/tests/valgrind.supp
C_TESTS := $(addprefix target/c/,errors queries games learning pictures analysis clients)

c-stage: c-tools
	$(MAKE) install PROFILE=dev PREFIX="$(C_STAGE)" LIBDIR=lib DESTDIR=

c-tools:
	@for tool in g++ cmake pkg-config valgrind; do command -v $$tool >/dev/null || \
		{ apt-get update && apt-get install -y g++ cmake pkg-config valgrind; exit; }; done

$(C_TESTS) target/c/record: target/c/%: catan-ffi/tests/c/%.c c-stage
	$(CC) -std=c99 -g $(C_WARNINGS) $< $(C_LINK) -o $@

target/c/play: examples/c/play.c c-stage
	$(CC) -std=c99 -g $(C_WARNINGS) $< $(C_LINK) -o $@

target/c/wrapper: catan-ffi/tests/c/wrapper.cpp c-stage
	$(CXX) -std=c++17 -g $(C_WARNINGS) $< $(C_LINK) -o $@

target/c/client: examples/cpp/client.cpp c-stage
	$(CXX) -std=c++17 -g $(C_WARNINGS) $< $(C_LINK) -o $@

test-c: test-c-rust test-c-programs test-c-package

test-c-rust:
	cargo test -p catan-ffi

test-c-programs: $(C_TESTS) target/c/play target/c/wrapper target/c/client
	for program in $(C_TESTS) target/c/wrapper; do $(C_VALGRIND) $$program || exit; done
	$(C_VALGRIND) target/c/play 7 >target/c/play.txt
	tail -1 target/c/play.txt | grep -E '^seat [0-3] won'
	catan-ffi/tests/client.sh target/c/client

test-c-package: c-stage
	catan-ffi/tests/package.sh "$(C_STAGE)"
	catan-ffi/tests/routes.sh fetch_content

test-packages: test-c-routes

test-c-routes: c-tools
	@command -v ninja >/dev/null || { apt-get update && apt-get install -y ninja-build; }
	catan-ffi/tests/routes.sh manual multi_config cmake_install make_install without_cmake \
		cargo_alone mistakes git_url
