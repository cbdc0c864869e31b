"""The seven milestones, and the drills that each runs. Reading this never loads NumPy."""

from dataclasses import dataclass
from enum import StrEnum


class Model(StrEnum):
    """The GPTs that are saved for later days."""

    BASE = "base"
    SFT = "sft"
    LORA = "lora"
    DPO = "dpo"
    GRPO = "grpo"

    @property
    def label(self) -> str:
        return {Model.BASE: "Base", Model.LORA: "LoRA"}.get(self, self.upper())


@dataclass(frozen=True, kw_only=True)
class Milestone:
    id: str
    day: int
    title: str
    about: str
    # The function that runs it, as "module:function" within this package.
    script: str
    # The drills that it calls itself. They call others.
    drills: tuple[str, ...]
    # The models that it leaves for the learner to prompt.
    models: tuple[Model, ...] = ()

    @property
    def notebook_id(self) -> str:
        """What its runs are filed under, apart from any experiment of the same name."""
        return f"milestone-{self.id}"

    @property
    def example_prompt(self) -> str:
        return "what is 19 + 48 ?" if Model.SFT in self.models else "mia found a"


# What shapes the weights of each stage: they are trained again when one of these changes.
SPIRALS = ("weight-init", "tensor-autograd", "cross-entropy-grad", "cross-entropy-logits")
RACE = (
    "weight-init",
    "mlp-backward",
    "iterate-batches",
    "sgd-momentum",
    "train-loop",
    "checkpoint",
)
BABBLE = (
    *("bpe-train", "bpe-tokenizer", "get-batch", "embedding", "embedding-backward", "weight-init"),
    *("linear-layer", "linear-backward", "silu", "cross-entropy-grad", "cross-entropy-logits"),
    "train-loop",
)
BASE = ("weight-init", "get-batch", "gpt-backward", "train-loop")
SFT: tuple[str, ...] = (*BASE, "sft-step", "accumulate-gradients")
LORA = (*SFT, "lora-linear", "lora-backward")
DPO = (*SFT, "parse-answer", "preference-pairs", "dpo-step")
GRPO = (*SFT, "parse-answer", "token-log-probs", "grpo-step")
PROMPTING = ("generate", "gpt-forward", "softmax")

_ALL = (
    Milestone(
        id="spirals",
        day=20,
        title="Your autograd learns two spirals",
        about="No straight line parts two spirals. Your autograd trains a small network on them, "
        "and you watch the boundary bend until it does.",
        script="spirals:learn_spirals",
        drills=SPIRALS,
    ),
    Milestone(
        id="optimiser-race",
        day=27,
        title="SGD races AdamW",
        about="One deep network is trained twice from the same first weights: by your SGD with "
        "momentum, and by your AdamW loop. A third run is saved half way by your checkpoint, "
        "loaded again, and must end on exactly the weights of the second.",
        script="race:race",
        drills=RACE,
    ),
    Milestone(
        id="babble",
        day=32,
        title="Your first language models babble",
        about="Your tokenizer learns the words of a corpus of stories and sums. A bigram model, "
        "which sees one token, and a small network, which sees four, then learn to go on with it.",
        script="babble:babble",
        drills=(*BABBLE, "generate"),
    ),
    Milestone(
        id="pretrain",
        day=39,
        title="Pretrain your GPT",
        about="In about a minute your GPT goes from noise to stories that keep their names and "
        "objects straight, and adds numbers that it has never seen added. Then you can prompt it.",
        script="pretraining:pretrain",
        drills=(*BASE, *PROMPTING, "bits-per-byte", "count-parameters"),
        models=(Model.BASE,),
    ),
    Milestone(
        id="inference",
        day=47,
        title="Make your GPT faster and smaller",
        about="Your model writes the same text with and without your KV cache, against the clock. "
        "Then its weights are rounded to fewer and fewer bits, until it can no longer add.",
        script="inference:bench",
        drills=(*BASE, *PROMPTING, "kv-cache-attention", "quantize-int8", "int8-linear"),
        models=(Model.BASE,),
    ),
    Milestone(
        id="assistant",
        day=54,
        title="Teach your GPT to answer",
        about="Your base model can finish a sum, but cannot answer a question. SFT and LoRA teach "
        "it from answers of which many are one too high, and DPO teaches it to prefer right ones.",
        script="post_training:assistant",
        drills=(*LORA, *DPO, *PROMPTING),
        models=(Model.BASE, Model.SFT, Model.LORA, Model.DPO),
    ),
    Milestone(
        id="pipeline",
        day=60,
        title="The whole pipeline",
        about="Pretraining and SFT, then DPO and GRPO side by side from the SFT model, all on your "
        "own functions. A score card says what each stage really gained.",
        script="post_training:pipeline",
        drills=(*DPO, *GRPO, *PROMPTING, "paired-bootstrap"),
        models=(Model.BASE, Model.SFT, Model.DPO, Model.GRPO),
    ),
)
MILESTONES = {milestone.id: milestone for milestone in _ALL}
