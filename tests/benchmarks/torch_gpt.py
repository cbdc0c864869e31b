"""The course's GPT as PyTorch users write it, with the fused attention, norm and loss."""

import torch
from torch.nn import functional


class TorchGPT:
    def __init__(self, params, heads, length):
        self.params = {name: torch.tensor(a, requires_grad=True) for name, a in params.items()}
        self.heads = heads
        self.blocks = sum(name.endswith(".Wq") for name in params)
        table = self.params["embedding"]
        h = table.shape[1] // heads
        speeds = 10_000.0 ** (-torch.arange(0, h, 2, dtype=table.dtype) / h)
        angles = torch.outer(torch.arange(length, dtype=table.dtype), speeds)
        self.turns = torch.polar(torch.ones_like(angles), angles)[:, None]

    def loss(self, inputs, targets):
        p = self.params
        x = functional.embedding(torch.from_numpy(inputs), p["embedding"])
        for n in range(self.blocks):
            normed = self._norm(x, f"{n}.attention_gain")
            Q, K, V = ((normed @ p[f"{n}.W{w}"]).unflatten(-1, (self.heads, -1)) for w in "qkv")
            heads = (part.transpose(1, 2) for part in (self._turn(Q), self._turn(K), V))
            blended = functional.scaled_dot_product_attention(*heads, is_causal=True)
            x = x + blended.transpose(1, 2).flatten(2) @ p[f"{n}.Wo"]
            normed = self._norm(x, f"{n}.swiglu_gain")
            hidden = functional.silu(normed @ p[f"{n}.W_gate"]) * (normed @ p[f"{n}.W_up"])
            x = x + hidden @ p[f"{n}.W_down"]
        logits = self._norm(x, "final_gain") @ p["unembedding"]
        return functional.cross_entropy(logits.flatten(0, 1), torch.from_numpy(targets).flatten())

    def _norm(self, x, gain):
        return functional.rms_norm(x, x.shape[-1:], self.params[gain], 1e-5)

    def _turn(self, x):
        pairs = torch.view_as_complex(x.unflatten(-1, (-1, 2)))
        return torch.view_as_real(pairs * self.turns).flatten(-2)
