# The tests with Stable-Baselines3, and of the self-play example. They need torch, which is large,
# so `make test` leaves them out.

.PHONY: test-torch

# The environment also sees this Python's packages, so one that has torch spares the download.
TORCH_PYTHON ?= $(PYTHON)
TORCH := target/torch

test-torch: python
	$(TORCH_PYTHON) -m venv --clear --system-site-packages $(TORCH)
	$(TORCH)/bin/pip install --quiet --disable-pip-version-check -r catan-py/requirements-torch.txt
	PYTHONPATH=catan-py/python $(TORCH)/bin/python -m pytest -q \
		catan-py/tests/sb3.py catan-py/tests/self_play.py
	PYTHONPATH=catan-py/python $(TORCH)/bin/python -m pytest -q catan-py/tests/manual.py -k torch
