# Long matches against other programs. See docs/agents.md.
#
# Each keeps a log in MATCHES, from which a stopped match goes on. Delete the log after a change to
# the agents. MATCH_FLAGS goes to the script, as in MATCH_FLAGS="--games 40 --agent heuristic".

.PHONY: bench-alphabeta bench-jsettlers bench-released match-package

MATCHES ?= target/matches
MATCH_SCRIPT = PYTHONPATH=$(MATCHES)/python:benches .venv/bin/python

# An optimized build, apart from the one in .venv.
match-package: .venv/tools
	.venv/bin/pip install --quiet --disable-pip-version-check --upgrade --target $(MATCHES)/python . networkx

# CATANATRON is the path of a checkout of it.
bench-alphabeta:
	$(if $(CATANATRON),,$(error set CATANATRON to a checkout of catanatron 3.3.0))
	$(MAKE) match-package
	PYTHONHASHSEED=0 $(MATCH_SCRIPT) benches/alphabeta/match.py $(CATANATRON) $(MATCHES)/alphabeta.jsonl $(MATCH_FLAGS)

# JSETTLERS is the jar of a built JSettlers2, or the folder of its classes and resources. It needs
# a JDK 17 or later.
bench-jsettlers:
	$(if $(JSETTLERS),,$(error set JSETTLERS to the jar or the classes of JSettlers2 2.7.00))
	$(MAKE) match-package
	$(MATCH_SCRIPT) benches/jsettlers/against_robots.py $(JSETTLERS) $(MATCHES)/jsettlers.jsonl $(MATCH_FLAGS)

# RELEASED is a folder into which `pip install --target` has put another version.
RELEASED_RULESETS ?= base cities_and_knights seafarers

bench-released:
	$(if $(RELEASED),,$(error set RELEASED to the folder in which the other version is installed))
	$(MAKE) match-package
	for ruleset in $(RELEASED_RULESETS); do \
		$(MATCH_SCRIPT) benches/released/against_released.py $(RELEASED) $(MATCHES)/released-$$ruleset.jsonl \
			--ruleset $$ruleset $(MATCH_FLAGS) || exit; \
	done
