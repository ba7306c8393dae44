# The npm package and the game for the browser. docs/javascript.md is the manual.

.PHONY: npm web javascript javascript-release lint-javascript test-javascript test-web test-npm
.PHONY: chromium screenshot bench-javascript

test-rust: lint-javascript test-javascript
test-packages: test-npm

NODE_BIN := node_modules/.bin

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts
	touch $@

# Each builds catan-js/dist. The first is soon built, slow, and has overflow checks on.
javascript: catan-js/dist/.dev
javascript-release: catan-js/dist/.release

JS_SOURCES := catan-js/Cargo.toml catan-js/Cargo.lock catan-js/tsconfig.json \
	$(shell find catan-core/src catan-js/src catan-js/lib catan-js/scripts -type f ! -path '*/generated/*')

catan-js/dist/.dev catan-js/dist/.release: catan-js/dist/.%: $(JS_SOURCES) node_modules/installed
	catan-js/scripts/build.sh $*
	touch $@

npm: javascript-release
	mkdir -p target/npm
	npm pack --workspace catan-js --pack-destination target/npm

web: javascript-release
	npm start --workspace examples/web

lint-javascript: javascript
	cd catan-js && cargo fmt --all --check && cargo clippy --locked --target-dir ../target/js -- -D warnings
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc -p catan-js/scripts
	$(NODE_BIN)/tsc -p examples/web

test-javascript: javascript
	node --test catan-js/tests/*.test.js

chromium:
	@command -v chromium >/dev/null || { apt-get update && apt-get install -y chromium; }

# Whole games by clicking. It is not part of `make test`, since the browser is large.
test-web: javascript-release chromium python
	node --test examples/web/tests/*.test.js

screenshot: javascript-release chromium
	node examples/web/tests/screenshot.js docs/web.png

# The tarball, outside the checkout, under Node and Vite.
test-npm: npm chromium
	node --test catan-js/tests/package.js

bench-javascript: javascript-release match-package
	$(MATCH_SCRIPT) benches/peers/javascript.py
