# Random games in lock step with catanatron. docs/testing.md describes them.

.PHONY: lint-lockstep test-lockstep soak-lockstep

lint: lint-lockstep
test-bindings: test-lockstep
soak: soak-lockstep

PEER := target/lockstep
LOCKSTEP := PYTHONPATH=$(PEER) .venv/bin/python lockstep/run.py

$(PEER)/installed: lockstep/requirements.txt | .venv/tools
	.venv/bin/pip install --quiet --disable-pip-version-check --upgrade --target $(PEER) -r $<
	touch $@

lint-lockstep: .venv/tools
	MYPYPATH=catan-py/python .venv/bin/mypy lockstep

test-lockstep: python $(PEER)/installed
	$(LOCKSTEP) --games 60

soak-lockstep: python $(PEER)/installed
	$(LOCKSTEP) --games 10000
