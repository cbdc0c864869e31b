"""What can be told and said about a PyTorch file without importing PyTorch."""

import pytest

from drills.arrays.torch_words import in_torch_words
from drills.core import pytorch
from drills.core.judge import grade
from drills.core.verdict import Finding, Halt
from tests.content import folder_of
from tests.solutions import RIGHT_SOFTMAX

IN_NUMPY = "def f(x):\n    return np.exp(x)\n"


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("import torch\ndef f(x): return x / x.sum()", True),
        ("import math, torch.nn.functional as F\ndef f(x): return F.relu(np.pi * x)", True),
        ("from torch import exp\ndef g(x): return exp(x)\ndef f(x): return g(x) * np.e", True),
        ("import torch\ndef f(x): return x.sum(dim=-1) / np.sqrt(2)", True),
        ("def f(x):\n\u00a0import torch\n\u00a0return torch.exp(x)", True),
        (f'"""Not\nimport torch\n"""\n{IN_NUMPY}', False),
        (f"import torchvision\n{IN_NUMPY}", False),
        (f"{IN_NUMPY}if __name__ == '__main__':\n    import torch", False),
        (f"import torch\n{IN_NUMPY}def demo(): print(torch.exp(torch.ones(2)))", False),
        ("import torch\ndef f(:", False),
    ],
)
def test_only_a_function_written_in_torch_is_handed_tensors(source, wanted):
    assert pytorch.wants_tensors(source, "f") is wanted


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(pytorch, "is_installed", lambda: False)
    source = "import torch\ndef softmax(x):\n    return torch.softmax(x, -1)\n"
    assert pytorch.modules_for({"source": source}) == set()
    with pytest.raises(Halt) as halt:
        grade(folder_of("softmax"), source, 0)
    assert halt.value.verdict.status == "error"
    assert "uv sync --extra torch" in halt.value.verdict.summary
    assert not halt.value.verdict.findings


def test_a_numpy_file_that_only_tries_the_import_does_not_need_it():
    source = f"try:\n    import torch\nexcept ImportError:\n    pass\n{RIGHT_SOFTMAX}"
    assert not pytorch.needs_torch(source, "softmax")


def test_advice_is_put_in_its_words():
    advice = "Give np.sum an axis and keepdims=True. np.take_along_axis reads NumPy arrays."
    found = in_torch_words(Finding("code", "The wrong axis", advice))
    assert found == Finding(
        "code",
        "The wrong dim",
        "Give torch.sum a dim and keepdim=True. torch.gather reads PyTorch tensors.",
    )
