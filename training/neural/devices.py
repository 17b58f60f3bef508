"""Where training runs."""

from __future__ import annotations

import torch


def best_device() -> torch.device:
    """Return the GPU, if there is one. An empty CUDA_VISIBLE_DEVICES hides it."""
    # cuDNN would compile its attention again for each new shape.
    torch.backends.cuda.enable_cudnn_sdp(False)
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16)
