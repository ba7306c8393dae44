# Random games in lock step with catanatron. docs/maintainers/testing.md describes them.

.PHONY: test-lockstep soak-lockstep

test-bindings: test-lockstep
soak: soak-lockstep

PEER := target/lockstep
LOCKSTEP := PYTHONPATH=$(PEER) .venv/bin/python benches/lockstep/compare.py

$(PEER)/installed: benches/lockstep/requirements.txt | .venv/tools
	.venv/bin/pip install --quiet --disable-pip-version-check --upgrade --target $(PEER) -r $<
	touch $@

test-lockstep: python $(PEER)/installed
	$(LOCKSTEP) --games 60

soak-lockstep: python $(PEER)/installed
	$(LOCKSTEP) --games 10000
