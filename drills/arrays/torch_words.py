"""Advice in PyTorch's words, and plain words for its errors. This never imports it."""

import re
from dataclasses import replace

from drills.core.verdict import Finding, Raised

# NumPy's names that PyTorch spells otherwise. Any other np.x becomes torch.x.
RENAMED = {
    "add.at": "index_add_",
    "array": "torch.tensor",
    "asarray": "torch.as_tensor",
    "clip": "torch.clamp",
    "concatenate": "torch.cat",
    "expand_dims": "torch.unsqueeze",
    "ndindex": "np.ndindex",
    "newaxis": "None",
    "pad": "F.pad",
    "power": "torch.pow",
    "put_along_axis": "torch.scatter",
    "repeat": "torch.repeat_interleave",
    "take_along_axis": "torch.gather",
}
WORDS = {
    r"\bkeepdims\b": "keepdim",
    r"\b([Aa])n (axis|array)\b": r"\1 \2",
    r"\baxis\b": "dim",
    r"\baxes\b": "dims",
    r"\barray(s?)\b": r"tensor\1",
    r"\bNumPy\b": "PyTorch",
    r"\.copy\(\)": ".clone()",
    r"\.astype\(": ".to(",
}
# A NumPy name, and PyTorch's way to say it.
SPELLINGS = {
    "astype": "x.to(dtype), or x.float() and x.long()",
    "copy": "x.clone()",
    "axis": "dim=",
    "keepdims": "keepdim=",
    **{name: other for name, other in RENAMED.items() if other.startswith(("torch", "F"))},
}
UNKNOWN_NAME = re.compile(
    r"(?:unexpected keyword argument|(?:Tensor' object|module 'torch') has no attribute) '(\w+)'"
)
NO_SUCH_DTYPE = r"\" not implemented for '"
UNFIT_SHAPES = (
    r"size of tensor|cannot be multiplied|size mismatch|inconsistent tensor size|is invalid for "
    r"input of size|match the broadcast shape|Sizes of tensors must match|shape mismatch|"
    r"Expected size for first two dimensions|expanded size"
)
# What NumPy raises for the same fault, so that the two can be seen to behave alike.
NUMPY_ERRORS = {
    r"^Dimension out of range": "AxisError",
    r"^index -?\d+ is out of bounds for dimension": "IndexError",
    r"cannot be converted to Scalar|only one element tensors": "TypeError",
    rf"{UNFIT_SHAPES}|^Boolean value of Tensor": "ValueError",
}
# Part of an error's message, and what it means.
MEANINGS = {
    r"can't allocate memory": "It asked for more than the limit of 1 GiB.",
    r"torch\.return_types|'(max|min|sort|topk)' object|must be Tensor, not tuple": (
        "With a dim, max, min, sort and topk return a pair: values and indices. Take .values, "
        "or use torch.amax."
    ),
    r"size of tensor|match the broadcast shape|expanded size": (
        "Shapes are lined up from the last dim, and each pair must be equal or hold a 1. A "
        "reduction drops its dim unless you pass keepdim=True."
    ),
    r"cannot be multiplied|size mismatch|inconsistent tensor size|for first two dimensions": (
        "In a @ b, the last dim of a must be as long as the one before last of b. x.mT swaps the "
        "last two dims, where x.T reverses them all."
    ),
    r"^Dimension out of range": "This tensor has no such dim. dim=-1 is the last, at any shape.",
    r"view size is not compatible": "After a transpose, use reshape in place of view.",
    r"is invalid for input of size": "A reshape must keep the number of entries.",
    r"same dtype|expected scalar type|Found dtype|can't be cast to|dtypes? .*match": (
        "PyTorch does not mix dtypes here. The input may be float64 or float32, so follow it: "
        "dtype=x.dtype, torch.zeros_like(x) or .to(x.dtype)."
    ),
    NO_SUCH_DTYPE: "This operation does not take that dtype. .float() and .long() convert.",
    r"used as indices must be|Expected dtype int|only applicable to index tensor": (
        "An index must be a tensor of integers. .long() makes one."
    ),
    r"same number of dimensions as input": (
        "gather and scatter need an index with as many dims as the input: index.unsqueeze(-1)."
    ),
    r"^Boolean value of Tensor": (
        "if, and, or and Python's own max and min need one True or False. torch.where, &, | and "
        "torch.maximum work entry by entry."
    ),
    r"cannot be converted to Scalar|only one element tensors": (
        ".item(), float() and the functions of math take one number. PyTorch's, such as "
        "torch.log, take tensors."
    ),
    r"must be Tensor, not (float|int)": (
        "PyTorch's functions take tensors. For a plain number use math, as in math.sqrt(d), and "
        "for a bound use x.clamp(min=0)."
    ),
    r"expected np\.ndarray \(got Tensor\)": (
        "A file that imports torch is handed tensors, so there is nothing to convert."
    ),
    r"numpy\.ndarray|got \(.*out=NoneType": (
        "A NumPy array or function met a tensor. Use PyTorch's function, or convert with "
        "torch.as_tensor."
    ),
    r"step must be greater than zero": "A tensor has no [::-1]. Use x.flip(dim).",
    r"transpose\(\) received an invalid|transpose\(\) takes": (
        "PyTorch's transpose swaps two dims. To reorder them all, use x.permute."
    ),
    r"'builtin_function_or_method'": "In PyTorch, x.size() and x.dim() take brackets.",
    r"`-` operator.*bool tensor": "A mask is of bools. ~mask turns it round.",
    r"does not require grad": (
        "Autograd follows only tensors on which you called requires_grad_(), and it cannot "
        "follow an earlier drill that is written in NumPy."
    ),
    r"leaf Variable that requires grad": "Update weights inside `with torch.no_grad():`.",
    r"CUDA|NVIDIA": "Drills run on the CPU. Leave out .cuda() and device=.",
    r"name '(F|nn)' is not defined": "Add `import torch.nn as nn, torch.nn.functional as F`.",
}


def in_torch_words(finding: Finding) -> Finding:
    return replace(finding, title=_translated(finding.title), advice=_translated(finding.advice))


def _translated(text: str) -> str:
    parts = re.split(r"\bnp\.(add\.at|\w+)", text)
    for pattern, word in WORDS.items():
        parts[::2] = [re.sub(pattern, word, part) for part in parts[::2]]
    parts[1::2] = [RENAMED.get(name, f"torch.{name}") for name in parts[1::2]]
    return "".join(parts)


def explain_in_torch(raised: Raised) -> list[str]:
    if (unknown := UNKNOWN_NAME.search(raised.message)) and unknown[1] in SPELLINGS:
        return [f"Where NumPy has {unknown[1]}, PyTorch has {SPELLINGS[unknown[1]]}."]
    return [note for pattern, note in MEANINGS.items() if re.search(pattern, raised.message)][:1]


def numpy_error(raised: Raised) -> str:
    if re.search(NO_SUCH_DTYPE, raised.message):  # a NotImplementedError, but of PyTorch's
        return "TypeError"
    if raised.kind != "RuntimeError" and not raised.message.startswith("Dimension"):
        return raised.kind
    kinds = (kind for pattern, kind in NUMPY_ERRORS.items() if re.search(pattern, raised.message))
    return next(kinds, raised.kind)
