"""word2vec's continuous bag of words, with negative sampling."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

SIZE, WINDOW, NEGATIVES, MIN_COUNT = 64, 2, 64, 3
_BATCH = 4096


def train_vectors(sentences: Iterable[Sequence[str]], passes: int = 10) -> tuple[list[str], Tensor]:
    """Return the words and their vectors. The window is narrow, as that groups words by their syntax."""
    text = [word for sentence in sentences for word in (*sentence, "")]
    counts = {word: count for word, count in Counter(text).items() if count >= MIN_COUNT}
    numbers = {word: number for number, word in enumerate(counts)}
    windows = torch.tensor([numbers.get(word, len(numbers)) for word in text]).unfold(0, 2 * WINDOW + 1, 1)
    windows = windows[windows[:, WINDOW] < len(numbers)]
    noise = torch.tensor(list(counts.values())) ** 0.75
    inputs = (torch.randn(len(numbers) + 1, SIZE) / SIZE).requires_grad_()
    outputs = torch.zeros(len(numbers), SIZE, requires_grad=True)
    optimizer = torch.optim.Adam([inputs, outputs], lr=0.02, fused=True)
    for _ in range(passes):
        for batch in windows[torch.randperm(len(windows))].split(_BATCH):
            around = torch.cat([batch[:, :WINDOW], batch[:, WINDOW + 1 :]], 1)
            context = functional.embedding_bag(around, inputs)
            right = (context * functional.embedding(batch[:, WINDOW], outputs)).sum(1)
            # One draw of negatives serves the whole batch, and counts as five for each word.
            wrong = context @ functional.embedding(torch.multinomial(noise, NEGATIVES, True), outputs).T
            (functional.softplus(-right).mean() + 5 * functional.softplus(wrong).mean()).backward()
            optimizer.step()
            optimizer.zero_grad()
    vectors = inputs.detach()[:-1]
    return list(counts), functional.normalize(vectors - vectors.mean(0)) * SIZE**0.5
