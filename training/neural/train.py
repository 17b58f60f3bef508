"""Train a model for a fixed time."""

from __future__ import annotations

import argparse
import gc
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import torch

from training.neural.batches import Batch, Batcher, vary
from training.neural.config import Recipe
from training.neural.corpus import Sentence
from training.neural.model import Model
from unlgen.neural.pieces import EDGE

WARM_UP = 0.04
REPORTS = 5
LOSS_WEIGHTS = {"upos": 0.5, "tag": 0.5, "meaning": 1.3}


def stream(batcher: Batcher, shares: dict[str, float]) -> Iterator[Batch]:
    """Yield batches for ever. Each round takes its share of each file, and goes on where the last stopped."""

    def shuffled(sentences: list[Sentence]) -> Iterator[Sentence]:
        while True:
            yield from random.sample(sentences, len(sentences))

    files = {name: batcher.recipe.read(name) for name in shares}
    sources = [(shuffled(file), round(shares[name] * len(file))) for name, file in files.items()]
    while True:
        yield from batcher.batches([vary(next(source)) for source, count in sources for _ in range(count)])


@torch.no_grad()
def accuracy(model: Model, batches: Iterable[Batch]) -> str:
    model.eval()
    right, total = Counter(), Counter()
    for batch in batches:
        with torch.autocast("cpu", torch.bfloat16):
            for name, _, answers in model(batch):
                right[name] += int(answers.sum())
                total[name] += len(answers)
    model.train()
    return " ".join(f"{name} {100 * right[name] / count:.2f}" for name, count in total.items() if count)


def optimizers_for(model: Model, rates: dict[str, float]) -> list[torch.optim.Optimizer]:
    """A rate for `matrices` hands the encoder's to Muon, which suits weights that start at random."""
    groups = {name: [] for name in rates}
    for name, parameter in model.named_parameters():
        group = "encoder" if name.startswith("encoder.") and not name.endswith("distance") else "heads"
        is_matrix = (
            group == "encoder"
            and parameter.ndim == 2
            and name.startswith(("encoder.layers", "encoder.adapt"))
        )
        groups["matrices" if is_matrix and "matrices" in rates else group].append(parameter)
    options = {name: {"params": members, "peak": rates[name]} for name, members in groups.items()}
    adam = torch.optim.AdamW(
        [options["encoder"], options["heads"]], betas=(0.9, 0.98), weight_decay=0.02, fused=True
    )
    if "matrices" not in rates:
        return [adam]
    return [adam, torch.optim.Muon([options["matrices"]], weight_decay=0.05, adjust_lr_fn="match_rms_adamw")]


def train(recipe: Recipe, clock: Callable[[], float] = time.monotonic) -> None:
    model, batcher = Model(recipe), Batcher(recipe)
    dev = {file: list(batcher.batches(recipe.read(file))) for file in recipe["dev"]}
    fit(recipe, model, stream(batcher, recipe["data"]), dev, clock)


def fit(
    recipe: Recipe,
    model: torch.nn.Module,
    endless: Iterable[Batch],
    dev: dict[str, list[Batch]],
    clock: Callable[[], float],
) -> None:
    """Train any model that yields the outcomes of its tasks, as `Model` does."""
    optimizers = optimizers_for(model, recipe["rates"])
    # The sentences live as long as the run, and searching them for garbage is slow.
    gc.set_threshold(100_000, 50, 1_000)
    start, seen, reports = clock(), 0, 0
    for step, batch in enumerate(endless):
        progress = (clock() - start) / (60 * recipe["minutes"])
        if step == 50 or progress * REPORTS >= reports + 1:
            print(f"{progress:.0%}: {seen:,} pieces in {clock() - start:.0f} s", flush=True)
        if progress * REPORTS >= reports + 1:
            reports += 1
            torch.save(model.state_dict(), recipe.checkpoint())
            for file, batches in dev.items():
                print(f"  {file}: {accuracy(model, batches)}", flush=True)
        if progress >= 1:
            return
        masked = (torch.rand(batch.rows.shape[:2]) < recipe["masking"]) & (batch.rows[..., 1] != EDGE)
        batch.rows[..., 0][masked] = recipe["specials"]["mask"]
        with torch.autocast("cpu", torch.bfloat16):
            loss = sum(LOSS_WEIGHTS.get(task, 1.0) * loss for task, loss, _ in model(batch))
        (loss / recipe["batch_pieces"]).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.0, foreach=True)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(progress / WARM_UP, 1 - progress)
            optimizer.step()
            optimizer.zero_grad()
        seen += int(batch.lengths.sum())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    random.seed(arguments.config.read_text(encoding="utf-8"))
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    train(Recipe(arguments.config, arguments.work))
