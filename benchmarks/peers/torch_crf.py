"""A plain batched CRF in PyTorch: emissions [B, T, K], lengths [B], transitions [K, K] from row to column."""

import torch
from torch import Tensor


def loss(emissions: Tensor, lengths: Tensor, transitions: Tensor, tags: Tensor) -> Tensor:
    """The negative log-likelihood, summed over the batch."""
    real = torch.arange(tags.shape[1], device=tags.device) < lengths[:, None]
    gold = (emissions.gather(2, tags[:, :, None])[:, :, 0] * real).sum()
    gold = gold + (transitions[tags[:, :-1], tags[:, 1:]] * real[:, 1:]).sum()
    scores, *later = emissions.unbind(1)
    for step, emitted in enumerate(later, 1):
        arriving = torch.logsumexp(scores[:, :, None] + transitions, 1)
        scores = torch.where(real[:, step, None], arriving + emitted, scores)
    return torch.logsumexp(scores, 1).sum() - gold


def best_paths(emissions: Tensor, lengths: Tensor, transitions: Tensor) -> list[list[int]]:
    """Viterbi. `amax` is far quicker than a `max` with indices, so the way back finds each pointer."""
    into, scores = transitions.T.contiguous(), [emissions[:, 0]]
    for emitted in emissions.unbind(1)[1:]:
        scores.append((scores[-1][:, None, :] + into).amax(2) + emitted)
    path = [scores[-1].argmax(1)]
    for step in reversed(range(len(scores) - 1)):
        path.append((scores[step] + into[path[-1]] * (step + 1 < lengths)[:, None]).argmax(1))
    return torch.stack(path[::-1], 1).tolist()
