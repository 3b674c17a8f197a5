"""How the kernel's functions and records are declared."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numba.extending import register_jitable

Record: TypeAlias = Any
"""One element of a structured array. Compiled code gets it by reference."""
Array: TypeAlias = Any

variable = cast(Callable[[int], int], np.int64)
"""Passing a bare constant would make Numba compile the function again, for that very value."""

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Without its runtime Numba counts no references, and refuses to compile anything that allocates.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def compiled(function: _Function) -> _Function:
    """Compiled when other compiled code calls it; plain Python otherwise."""
    # Unless it is told, a function takes `forceinline` from its caller.
    return cast(_Function, register_jitable(forceinline=False, **OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    return cast(_Function, register_jitable(forceinline=True, **OPTIONS)(function))
