"""Adding up the rows of a matrix that each input names, which is most of the work of learning."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from kahvehane.sim.compiled import Array, kernel


def row_sums(matrix: Tensor, rows: Tensor) -> Tensor:
    """PyTorch's `embedding_bag`, whose gradient takes three times as long on a CPU, since it sorts the rows first."""
    sums: Tensor = _RowSums.apply(matrix, rows) if matrix.is_cpu else functional.embedding_bag(rows, matrix, mode="sum")  # type: ignore[no-untyped-call]
    return sums


class _RowSums(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, matrix: Tensor, rows: Tensor) -> Tensor:
        context.rows, context.shape, sums = rows, matrix.shape, torch.zeros(len(rows), matrix.shape[1])
        _add(matrix.detach().contiguous().numpy(), rows.numpy(), sums.numpy(), False)
        return sums

    @staticmethod
    def backward(context: Any, of_sums: Tensor) -> tuple[Tensor, None]:
        of_matrix = torch.zeros(context.shape)
        _add(of_matrix.numpy(), context.rows.numpy(), of_sums.contiguous().numpy(), True)
        return of_matrix, None


@kernel("(float32[:, ::1], int64[:, ::1], float32[:, ::1], boolean)", fastmath=True)
def _add(matrix: Array, rows: Array, sums: Array, is_backward: bool) -> None:
    for example in range(len(rows)):
        for nth in range(rows.shape[1]):
            row = rows[example, nth]
            if is_backward:
                for unit in range(matrix.shape[1]):
                    matrix[row, unit] += sums[example, unit]
            else:
                for unit in range(matrix.shape[1]):
                    sums[example, unit] += matrix[row, unit]
