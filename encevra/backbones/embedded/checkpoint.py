"""Read safetensors files a few rows at a time."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: tuple[int, ...]
    dtype: str
    file: Path
    offset: int

    def rows(self, start: int, stop: int) -> NDArray[np.float32]:
        stored = np.dtype(_STORED_AS[self.dtype])
        width = math.prod(self.shape[1:])
        count = min(stop, self.shape[0]) - start
        values = np.fromfile(self.file, stored, count * width, offset=self.offset + start * width * stored.itemsize)
        if self.dtype == "BF16":  # numpy has no bfloat16, which is the upper half of a float32
            values = (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32, copy=False).reshape(count, *self.shape[1:])


def list_tensors(file: Path) -> list[Tensor]:
    with file.open("rb") as stream:
        length = int.from_bytes(stream.read(8), "little")
        if 8 + length > file.stat().st_size:
            raise ValueError(f"{file} is not a safetensors file")
        header = json.loads(stream.read(length))
    return [
        Tensor(name, tuple(entry["shape"]), entry["dtype"], file, 8 + length + entry["data_offsets"][0])
        for name, entry in header.items()
        if name != "__metadata__"
    ]
