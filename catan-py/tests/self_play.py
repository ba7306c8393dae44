"""The self-play example. It needs torch: `make test-torch`."""

import runpy

import torch

from scenes import ROOT

main = runpy.run_path(str(ROOT / "examples/python/self_play.py"))["main"]


def test_a_run_that_resumes_ends_as_one_that_never_stopped(tmp_path, capsys):
    main.__globals__.update(SIMULATIONS=2, MOST_STEPS=100)
    whole, resumed = tmp_path / "whole.pt", tmp_path / "resumed.pt"
    main(2, 2, 1, whole)
    main(1, 2, 1, resumed)
    halfway = torch.load(resumed)["network"]
    main(2, 2, 1, resumed)
    for name, weights in torch.load(whole)["network"].items():
        assert torch.equal(weights, torch.load(resumed)["network"][name])
        assert not torch.equal(weights, halfway[name])
    output = capsys.readouterr()
    assert "of 1 games" in output.out and "2/2" in output.err
