"""Day 47: the learner's GPT with a KV cache, and in fewer bits."""

from collections.abc import Callable
from time import process_time

import numpy as np

from drills import earlier as drill
from drills.milestones import corpus, scoring
from drills.milestones.corpus import END, NAMES, encode
from drills.milestones.model import HEADS, SIZE, Params, logits_of
from drills.milestones.pretraining import Pretraining
from drills.milestones.report import Chart, Score
from drills.milestones.trainer import Trainer

# From all the tokens so far (B, T) to the next token's logits (B, vocab_size).
type Reader = Callable[[np.ndarray], np.ndarray]

LENGTH = 160
TIMED_TOGETHER = 8
BITS = (8, 6, 5, 4, 3, 2)


class CachedReader:
    """Reads only the tokens that it has not seen."""

    def __init__(self, params: Params, texts: int) -> None:
        empty = np.zeros((texts, HEADS, 0, SIZE.width // HEADS), np.float32)
        self._params = params
        self._caches = [(empty, empty)] * SIZE.blocks
        self._blocks = [
            {key.removeprefix(f"{n}."): a for key, a in params.items() if key.startswith(f"{n}.")}
            for n in range(SIZE.blocks)
        ]
        self._seen = 0

    def __call__(self, tokens: np.ndarray) -> np.ndarray:
        x = drill.embedding(tokens[:, self._seen :], self._params["embedding"])
        self._seen = tokens.shape[1]
        for n, block in enumerate(self._blocks):
            normed = drill.rms_norm(x, block["attention_gain"])
            attended, K, V = drill.kv_cache_attention(normed, block, HEADS, *self._caches[n])
            self._caches[n] = K, V
            x = x + attended
            x = x + drill.swiglu(drill.rms_norm(x, block["swiglu_gain"]), block)[0]
        normed = drill.rms_norm(x[:, -1], self._params["final_gain"])
        logits: np.ndarray = normed @ self._params["unembedding"]
        return logits


def rounded(params: Params, bits: int) -> Params:
    """Every matrix as it is after a trip through `bits` bits, with a scale for each column."""

    def trip(matrix: np.ndarray) -> np.ndarray:
        whole, scales = drill.quantize_int8(matrix.T, bits)
        return np.ascontiguousarray((whole * scales[:, None]).T, matrix.dtype)

    return {name: trip(array) if array.ndim == 2 else array for name, array in params.items()}


def kibibytes(params: Params, bits: int | None = None) -> float:
    """Gains and scales stay in float32."""
    sizes = [
        a.size * bits / 8 + 4 * a.shape[1] if bits and a.ndim == 2 else 4 * a.size
        for a in params.values()
    ]
    return float(sum(sizes)) / 1024


def bench(trainer: Trainer) -> dict[str, Score]:
    weights = trainer.train(Pretraining()).weights
    trainer.report.charts.clear()
    trainer.report.samples.clear()
    plain, plain_speed = _timed(trainer, "No cache", lambda ids: logits_of(weights, ids)[:, -1])
    cached, cached_speed = _timed(trainer, "KV cache", CachedReader(weights, len(NAMES)))
    by_bits = []
    for bits in BITS:
        by_bits.append((float(bits), scoring.sums_score(rounded(weights, bits))))
        trainer.report.draw("New sums right", Chart("bits", series={"sums": by_bits}))
        trainer.announce("Rounding the weights", len(by_bits), len(BITS))
    same = float((plain == cached).all(axis=-1).mean())
    return {
        "tokens_per_second": Score(plain_speed, "without the cache", ",.0f"),
        "cached_tokens_per_second": Score(
            cached_speed, f"with it, {cached_speed / plain_speed:.1f} times as fast", ",.0f"
        ),
        "same_text": Score(same, f"of {len(NAMES)} texts are the same both ways"),
        "sums": Score(scoring.sums_score(weights), "of new sums right in float32"),
        "int8_sums": Score(_int8_sums(weights), "in int8"),
        "kib": Score(kibibytes(weights), "KiB of weights in float32", ".0f"),
        "int8_kib": Score(kibibytes(weights, 8), "KiB in int8", ".0f"),
    }


def _timed(trainer: Trainer, label: str, read: Reader) -> tuple[np.ndarray, float]:
    """The likeliest text after each name, and the tokens written in a second of CPU time."""
    tokens = np.array([encode(f"{END} {name}") for name in NAMES])
    length = trainer.scaled(LENGTH, least=TIMED_TOGETHER)
    points, seconds = [], []
    for step in range(1, length + 1):
        started = process_time()
        tokens = np.column_stack([tokens, read(tokens).argmax(axis=-1)])
        seconds.append(process_time() - started)
        if step % TIMED_TOGETHER == 0:
            points.append((float(step), 1000 * float(np.mean(seconds[-TIMED_TOGETHER:]))))
            trainer.report.draw("Milliseconds a step", Chart("tokens", series={label: points}))
        trainer.report.samples[label] = corpus.decode(tokens[0, 1:]).partition(END)[0]
        trainer.announce(label, step, length)
    # Some systems count CPU time in ticks longer than a short run.
    return tokens, len(NAMES) * length / max(sum(seconds), 1e-3)


def _int8_sums(weights: Params) -> float:
    """The blocks run on rounded weights, and the last layer multiplies in integers."""
    worked = scoring.worked_sums(corpus.held_out_sums())
    normed = drill.gpt_forward(worked[:, :-1], rounded(weights, 8), HEADS)[1]["normed"]
    whole, scales = drill.quantize_int8(weights["unembedding"].T)
    logits = drill.int8_linear(*drill.quantize_int8(normed), whole.T, scales)
    return scoring.share_right(logits, worked)
