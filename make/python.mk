.PHONY: python stubs generate lint-python test-python test-manual test-packages

lint: lint-python
test-bindings: test-python test-manual

PYTHON ?= python3
VENV := .venv

$(VENV)/tools: catan-py/requirements-dev.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

# Builds the package into .venv, with overflow checks on.
python: $(VENV)/tools
	env -u CONDA_PREFIX VIRTUAL_ENV=$(abspath $(VENV)) $(VENV)/bin/maturin develop --profile dev

# Run this after a change to the core's schema, or to a doc comment in catan-py.
stubs: python
	$(VENV)/bin/python catan-py/make_stubs.py

# Rewrites all that is made from the core's schema: include/catan.h and the stubs.
generate: header stubs

lint-python: $(VENV)/tools
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/ruff check
	$(VENV)/bin/mypy

# An example bot is in C++.
test-python: python c-tools
	$(VENV)/bin/pytest -q

# The samples of README.md and docs/ that are not doctests. Some need the C library.
test-manual: python c-stage c-tools javascript
	$(VENV)/bin/pytest -q catan-py/tests/manual.py

# `pip install` by each route, into fresh environments; and the crate by its git URL.
test-packages: $(VENV)/tools test-crate-git
	$(VENV)/bin/pytest -q catan-py/tests/packages.py
