"""Train a model for a fixed time, on a GPU if there is one. A student needs its teacher's lessons first."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import torch
from torch import nn

from training.neural.batches import Batch, Batcher
from training.neural.config import Recipe, from_command_line
from training.neural.devices import best_device, mixed_precision
from training.neural.model import Model
from training.neural.packed import Packed
from training.neural.teach import syllabus, with_lessons
from unlgen.neural.pieces import EDGE

WARM_UP = 0.05
REPORTS = 5


@torch.no_grad()
def accuracy(model: nn.Module, batches: Iterable[Batch]) -> str:
    model.eval()
    right, total = Counter(), Counter()
    for batch in batches:
        with mixed_precision(torch.get_default_device()):
            for name, _, answers in model(batch):
                right[name] += int(answers.sum())
                total[name] += len(answers)
    model.train()
    return " ".join(f"{name} {100 * right[name] / count:.2f}" for name, count in total.items() if count)


def optimizers_for(model: nn.Module, rates: dict[str, float]) -> list[torch.optim.Optimizer]:
    """A rate for `matrices` hands the layers' to Muon. `decay` slows each lower layer."""
    layers = getattr(model.encoder, "layers", [])
    depths = {weight: depth for depth, layer in enumerate(reversed(layers)) for weight in layer.parameters()}
    by_rate, matrices = defaultdict(list), []
    for name, weight in model.named_parameters():
        if not name.startswith("encoder.") or name.endswith("distance"):
            by_rate[rates["heads"]].append(weight)
        elif "matrices" in rates and weight in depths and weight.ndim == 2:
            matrices.append(weight)
        else:
            by_rate[rates["encoder"] * rates.get("decay", 1) ** depths.get(weight, len(layers))].append(
                weight
            )
    groups = [{"params": weights, "peak": rate} for rate, weights in by_rate.items()]
    optimizers = [torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)]
    if matrices:
        groups = [{"params": matrices, "peak": rates["matrices"]}]
        optimizers.append(torch.optim.Muon(groups, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"))
    return optimizers


def train(recipe: Recipe, clock: Callable[[], float] = time.monotonic) -> None:
    is_student, device = "teacher" in recipe.settings, best_device()
    shares = {name: share for pattern, share in recipe["data"].items() for name in recipe.files(pattern)}
    batcher = Batcher(recipe, syllabus(recipe) if is_student else Packed(recipe, shares))
    held_out, model = Batcher(recipe, Packed(recipe, recipe["dev"])), Model(recipe).to(device)
    with device:
        dev = {
            name: list(map(held_out.labelled, held_out.batches(sentences)))
            for name, sentences in held_out.packed.files.items()
        }
        stream = batcher.stream(shares)
        stream = with_lessons(recipe, batcher.packed, stream) if is_student else map(batcher.labelled, stream)
        fit(recipe, model, stream, dev, clock)


def fit(
    recipe: Recipe,
    model: nn.Module,
    endless: Iterable[Batch],
    dev: dict[str, list[Batch]],
    clock: Callable[[], float],
) -> None:
    """Train any model that yields the outcomes of its tasks, as `Model` does."""
    optimizers = optimizers_for(model.train(), recipe["rates"])
    start, seen, reports = clock(), 0, 0
    for batch in endless:
        progress = (clock() - start) / (60 * recipe["minutes"])
        if progress * REPORTS >= reports + 1:
            reports += 1
            print(f"{progress:.0%}: {seen:,} pieces in {clock() - start:.0f} s", flush=True)
            torch.save(model.state_dict(), recipe.checkpoint)
            for file, batches in dev.items():
                print(f"  {file}: {accuracy(model, batches)}", flush=True)
        if progress >= 1:
            return
        masked = (torch.rand(batch.rows.shape[:2]) < recipe["masking"]) & (batch.rows[..., 1] != EDGE)
        batch.rows[..., 0][masked] = recipe["specials"]["mask"]
        with mixed_precision(torch.get_default_device()):
            loss = sum(loss for _, loss, _ in model(batch))
        (loss / recipe["batch_pieces"]).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(progress / WARM_UP, 1 - progress)
            optimizer.step()
            optimizer.zero_grad()
        seen += int(batch.lengths.sum())


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    train(*from_command_line(__doc__))
