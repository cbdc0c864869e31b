"""Plain words for the errors that come from NumPy's spelling, not from the mathematics."""

import re

from drills.core.verdict import Raised

# A PyTorch name, and NumPy's way to say it.
SPELLINGS = {
    "dim": "axis= as a keyword, and x.ndim for the number of axes",
    "keepdim": "keepdims=",
    "unsqueeze": "x[:, None] or np.expand_dims",
    "masked_fill": "np.where",
    "gather": "np.take_along_axis",
    "scatter": "np.put_along_axis",
    "clamp": "np.clip",
    "clone": "x.copy()",
    "numel": "x.size",
    "permute": "x.transpose",
    "contiguous": "nothing: reshape works without it",
    "float": "x.astype(float)",
    "long": "x.astype(int)",
    "cat": "np.concatenate",
    "tensor": "np.array",
    "topk": "np.argsort",
    "descending": "np.argsort(-x)",
    **{name: f"np.{name}(x)" for name in ("exp", "log", "log1p", "sqrt", "abs")},
}
NOT_IN_NUMPY = ("softmax", "log_softmax", "logsumexp", "sigmoid", "logsigmoid", "relu", "one_hot")
UNKNOWN_NAME = re.compile(
    r"(?:unexpected keyword argument|(?:ndarray' object|module 'numpy') has no attribute)"
    r" '(\w+?)_?'"
)
# Part of an error's message, and what it means.
MEANINGS = {
    r"name 'math' is not defined": "Only np is imported for you: add `import math` at the top.",
    r"'(int|tuple)' object is not callable": (
        "A number or a tuple was called. In NumPy, x.size and x.shape take no brackets, and one "
        "axis has length x.shape[-1]."
    ),
    r"Cannot interpret '-?\d+' as a data type": (
        "NumPy read a number as a dtype. A shape is one tuple, as in np.zeros((2, 3)), and "
        "PyTorch's view is reshape here."
    ),
    r"arrays can be converted to Python scalars": (
        "float() and the functions of math take one number. NumPy's, such as np.log, take arrays."
    ),
    r"truth value of an array": (
        "if, and, or and Python's own max and min need one True or False. np.where, &, | and "
        "np.maximum work entry by entry."
    ),
    r"kth\(=-?\d+\) out of bounds": (
        "A partition is made at a position, and positions run from 0 to the length minus 1."
    ),
    r"arrays used as indices must be of integer": (
        "An array of floats cannot be an index, even when it holds whole numbers."
    ),
}


def explain(raised: Raised) -> list[str]:
    """Notes to show under the error. They name no misconception, so nothing is filed for review."""
    if unknown := UNKNOWN_NAME.search(raised.message):
        name = unknown[1]
        if name in SPELLINGS:
            return [f"Where PyTorch has {name}, NumPy has {SPELLINGS[name]}."]
        if name in NOT_IN_NUMPY:
            return [f"NumPy has no {name}. Write it out yourself, in this file."]
    return [note for pattern, note in MEANINGS.items() if re.search(pattern, raised.message)]
