# The tests with Stable-Baselines3. They need torch, which is large, so `make test` leaves them out.

.PHONY: test-sb3

# The environment also sees this Python's packages, so one that has torch spares the download.
SB3_PYTHON ?= $(PYTHON)
SB3 := target/sb3

test-sb3: python
	$(SB3_PYTHON) -m venv --clear --system-site-packages $(SB3)
	$(SB3)/bin/pip install --quiet --disable-pip-version-check -r catan-py/requirements-sb3.txt
	PYTHONPATH=catan-py/python $(SB3)/bin/python -m pytest -q catan-py/tests/sb3.py
