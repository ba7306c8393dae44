# Pictures. docs/pictures.md is the manual.

.PHONY: picture test-browser

BROWSER_TOOLS := target/browser

picture: python
	$(VENV)/bin/python examples/python/picture.py >docs/picture.svg

$(BROWSER_TOOLS)/installed: | .venv/tools chromium
	.venv/bin/pip install --quiet --disable-pip-version-check --upgrade --target $(@D) 'playwright>=1.50,<2'
	touch $@

# The page of a record, in Chromium. It is not part of `make test`, since the browser is large.
test-browser: python $(BROWSER_TOOLS)/installed
	PYTHONPATH=$(BROWSER_TOOLS) $(VENV)/bin/pytest -q catan-py/tests/browser.py
