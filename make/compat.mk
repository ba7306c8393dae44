# What releases have promised. docs/maintainers/compatibility.md describes the checks.

.PHONY: test-compat freeze store

test-bindings: test-compat

test-compat: python c-stage c-tools javascript
	$(VENV)/bin/pytest -q compat

# Adds what is new in the APIs to their snapshots. It never takes a line away.
freeze: python c-stage c-tools javascript
	$(VENV)/bin/python compat/surface.py

# For example: make store RELEASE=0.2.0
store: python
	$(if $(RELEASE),,$(error set RELEASE to the version))
	$(VENV)/bin/python compat/stored.py $(RELEASE)
