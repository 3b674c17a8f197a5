"""How the kernel's functions and records are declared."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from threepigs.bots.dice import building

Record: TypeAlias = Any
"""One element of a structured array. Compiled code gets it by reference."""
Array: TypeAlias = Any

variable = cast(Callable[[int], int], np.int64)
"""Passing a bare constant would make Numba compile the function again, for that very value."""

_Function = TypeVar("_Function", bound=Callable[..., Any])
# Without its runtime Numba counts no references, and refuses to compile anything that allocates.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def record(**fields: Any) -> np.dtype[np.void]:
    return np.dtype(list(fields.items()), align=True)


def compiled(function: _Function) -> _Function:
    """Compiled when other compiled code calls it; plain Python otherwise."""
    return cast(_Function, register_jitable(**_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    return cast(_Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def entry(*arguments: Any) -> Callable[[_Function], _Function]:
    """Compiled now, or read from the cache, for Python to call with these types."""
    types = tuple(numba.from_dtype(it) if isinstance(it, np.dtype) else it for it in arguments)

    def build(function: _Function) -> _Function:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(building.folder())
        try:
            built = numba.njit(cache=True, nogil=True, **_OPTIONS)(function)
        finally:
            numba.config.CACHE_DIR = usual
        built.compile(types)
        built.disable_compile()
        return cast(_Function, built)

    return build
