"""Noticing in PyTorch what NumPy reports by itself: overflow, nan, and the memory taken."""

import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

# The operations that can first make an inf or a nan, under NumPy's names for them.
RISKY = {name: name for name in ("exp", "expm1", "log", "log1p", "log2", "sqrt")}
RISKY |= {"div": "divide", "truediv": "divide", "rdiv": "divide", "rtruediv": "divide"}
RISKY |= {"mul": "multiply", "rmul": "multiply", "sub": "subtract", "rsub": "subtract"}
RISKY |= {"pow": "power", "rpow": "power", "sum": "reduce"}


class Warned(TorchFunctionMode):
    """Warns as NumPy would, which is evidence for a diagnosis."""

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        name = RISKY.get(getattr(func, "__name__", "").strip("_"))
        given = [value.detach() for value in args if name and isinstance(value, torch.Tensor)]
        # Before the call, which may write over them.
        was_finite = all(value.isfinite().all() for value in given)
        had_nan = not was_finite and any(value.isnan().any() for value in given)
        result = func(*args, **(kwargs or {}))
        if name and isinstance(result, torch.Tensor) and not result.isfinite().all():
            if result.isnan().any() and not had_nan:
                warnings.warn(f"invalid value encountered in {name}", RuntimeWarning, 2)
            if was_finite and result.isinf().any():
                cause = "divide by zero" if name.startswith(("log", "divide")) else "overflow"
                warnings.warn(f"{cause} encountered in {name}", RuntimeWarning, 2)
        return result


class Largest(TorchFunctionMode):
    """Finds the bytes of the largest new tensor, since tracemalloc cannot see PyTorch's memory."""

    bytes = 0

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = func(*args, **(kwargs or {}))
        if isinstance(result, torch.Tensor) and result._base is None and not result.is_sparse:
            is_new = not any(result is value for value in args)
            self.bytes = max(self.bytes, result.nbytes * is_new)
        return result
