"""The alternating stack from `torch.nn.LSTM`, under a plain batched CRF."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from benchmarks.machine import worth_timing
from benchmarks.peers import torch_crf
from benchmarks.peers.cases import bio_penalties
from benchmarks.peers.lstm_inputs import Rows, Tagger, labelling_rate, training_rate
from benchmarks.results import Reading
from components.annotations import Sentence
from components.processor import cores

PRECISIONS = {"fp32": False, "bf16": True}


class Stack(nn.Module):
    """Sentences are reversed within their lengths, since packing them would leave the fused kernel."""

    def __init__(self, width: int, layers: int, units: int, skip: bool = False, dropout: float = 0):
        super().__init__()
        self.layers = nn.ModuleList(nn.LSTM(units if n else width, units) for n in range(layers))
        self.skip, self.drop = skip, nn.Dropout(dropout)

    def forward(self, x: Tensor, lengths: Tensor) -> Tensor:
        """[B, T, D] -> [B, T, units]."""
        x = x.transpose(0, 1)
        place, row = (torch.arange(size, device=x.device) for size in x.shape[:2])
        mirror = torch.where(place[:, None] < lengths, lengths - 1 - place[:, None], place[:, None])
        mirror = (mirror * len(row) + row).flatten()

        def reverse(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, mirror).view(values.shape)

        for depth, layer in enumerate(self.layers):
            x = reverse(x) if depth else x
            output = self.drop(layer(x)[0])
            x = x + output if self.skip else output
        return (x if len(self.layers) % 2 else reverse(x)).transpose(0, 1)


class CRFTagger(nn.Module):
    """A linear layer and a CRF over whatever `forward` makes of the rows."""

    def __init__(self, units: int, tags: int, bf16: bool):
        super().__init__()
        torch.set_num_threads(cores())
        self.bf16, self.output = bf16, nn.Linear(units, tags)
        self.crf = nn.ParameterList(torch.zeros(shape) for shape in ((tags, tags), tags, tags))
        self.barred, self.barred_first = (nn.Buffer(torch.from_numpy(own)) for own in bio_penalties(tags))

    def potentials(self, given: Rows) -> tuple[Tensor, Tensor, Tensor]:
        """Emissions [P, T, K], lengths [P] and transitions [K, K]."""
        device, (transitions, first, last) = self.barred.device, self.crf
        rows = Rows(*(torch.from_numpy(own).to(device) for own in given))
        with torch.autocast(device.type, torch.bfloat16, enabled=self.bf16):
            emissions = self.output(self(rows)).float()
        emissions[:, 0] += first + self.barred_first
        emissions[torch.arange(len(emissions)), rows.lengths - 1] += last
        return emissions, rows.lengths, transitions + self.barred

    def loss(self, rows: Rows, tags: np.ndarray) -> Tensor:
        return torch_crf.loss(*self.potentials(rows), torch.from_numpy(tags).to(self.barred.device))

    def stepper(self) -> Callable[..., float]:
        optimizer = torch.optim.Adam(self.parameters(), fused=True)

        def step(rows: Rows, tags: np.ndarray) -> float:
            optimizer.zero_grad()
            loss = self.loss(rows, tags)
            loss.backward()
            nn.utils.clip_grad_norm_(self.parameters(), 5.0)
            optimizer.step()
            return loss.item()

        return step

    def decode(self, rows: Rows) -> list[list[int]]:
        with torch.inference_mode():
            return torch_crf.best_paths(*self.potentials(rows))


class TorchNetwork(CRFTagger):
    def __init__(self, tagger: Tagger, bf16: bool):
        tags, units = tagger.output[0].shape
        super().__init__(units, tags, bf16)
        self.reach = tagger.context // 2
        self.words = nn.Embedding(*tagger.embeddings.shape)
        self.stack = Stack(len(tagger.layers[0][0]), len(tagger.layers), units)
        values = [*tagger.output, *tagger.crf, tagger.embeddings]
        for kernel, recurrent, bias in tagger.layers:
            values += [kernel.T, recurrent.T, bias, 0 * bias]
        for parameter, value in zip(self.parameters(), values, strict=True):
            parameter.data.copy_(torch.from_numpy(value))

    def forward(self, rows: Rows) -> Tensor:
        words, steps = self.words(rows.words), rows.words.shape[1]
        around = rows.heads[:, None] + torch.tensor([0, *range(-self.reach, self.reach + 1)])
        inside = (around >= 0) & (around < rows.lengths[:, None])
        context = self.words(rows.words.gather(1, around * inside)) * inside[:, :, None]
        marks = (torch.arange(steps) - rows.heads[:, None]).abs() <= self.reach
        features = [words, context.flatten(1)[:, None].expand(-1, steps, -1), marks[:, :, None]]
        return self.stack(torch.cat(features, 2), rows.lengths)


def training(tagger: Tagger, sentences: Sequence[Sentence], tokens: int) -> list[Reading]:
    return [
        training_rate(f"PyTorch, {name}", TorchNetwork(tagger, bf16).stepper(), tagger, sentences, tokens)
        for name, bf16 in worth_timing(PRECISIONS).items()
    ]


def labelling(tagger: Tagger, gold: Sequence[Sentence]) -> list[Reading]:
    return [
        labelling_rate(f"PyTorch, {name}", TorchNetwork(tagger, bf16).decode, tagger, gold)
        for name, bf16 in worth_timing(PRECISIONS).items()
    ]
