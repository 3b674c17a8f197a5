"""Builds the dice kernel as WebAssembly, and writes the layout of its memory beside it.

Numba turns the source into LLVM's IR, which is compiled again for WebAssembly. That is no official
use of Numba, so `tests/bots/dice/test_native.py` holds the result equal to the native kernel.
"""

import hashlib
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
import wasmtime

from threepigs.bots import dice
from threepigs.bots.dice.kernel import houses
from threepigs.bots.dice.kernel.entries import EXPORTS, RECORDS
from threepigs.bots.dice.kernel.jit import OPTIONS
from threepigs.bots.dice.kernel.position import NOBODY
from threepigs.games.dice.tiles import MATERIALS, PARTS

FOLDER = Path(dice.__file__).parent
_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
_NUMBA_SETTINGS = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_OPT": "1",
}
"""These leave the optimising until the target is WebAssembly, which more than halves the file."""
_STRUCT_CODES = {"i1": "b", "i4": "i", "i8": "q", "u8": "Q", "f4": "f"}


def sources_digest() -> str:
    sources = [Path(__file__), FOLDER / "simple.py", *sorted(FOLDER.glob("kernel/*.py"))]
    return hashlib.sha256("".join(it.read_text("utf-8") for it in sources).encode()).hexdigest()


def _entry(function: Callable[..., Any]) -> str:
    """The function's IR, and a wrapper that supplies its records and takes 32-bit integers."""
    names = list(inspect.signature(function).parameters)
    types = tuple(numba.from_dtype(RECORDS[it]) if it in RECORDS else numba.int64 for it in names)
    code = numba.njit([types], no_cpython_wrapper=True, **OPTIONS)(function).inspect_llvm(types)
    code = re.sub(r'"target-(cpu|features)"="[^"]*"', "", code).replace("= common ", "= internal ")
    mangled = re.findall(r"^define [^@]*(@[^(]+)", code, re.MULTILINE)[0]
    numbers = [it for it in names if it not in RECORDS]
    arguments = [f"ptr @{it}" if it in RECORDS else f"i64 %{it}.wide" for it in names]
    # Numba's functions first take a place for their result, and one for an exception.
    wrapper = [
        *(f"@{it} = external global i8" for it in RECORDS),
        f"define i32 @{function.__name__}({', '.join(f'i32 %{it}' for it in numbers)}) {{",
        "%result = alloca i64",
        "%exception = alloca i64",
        *(f"%{it}.wide = sext i32 %{it} to i64" for it in numbers),
        f"call i32 {mangled}(ptr %result, ptr %exception, {', '.join(arguments)})",
        "%answer = load i32, ptr %result",
        "ret i32 %answer",
        "}",
    ]
    return "\n".join([code, *wrapper])


def _object_code(parts: list[str], exported: list[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    whole, *others = modules = [llvm.parse_assembly(it) for it in parts]
    for module in modules:
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for module in others:
        whole.link_in(module)
    for function in whole.functions:
        if not function.is_declaration and function.name not in exported:
            function.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    whole.verify()
    return bytes(machine.emit_object(whole))


def _build(linker: str) -> bytes:
    records = "\n".join(
        f"@{name} = global [{kind.itemsize} x i8] zeroinitializer, align 64"
        for name, kind in RECORDS.items()
    )
    exported = [*RECORDS, *(function.__name__ for function in EXPORTS)]
    with tempfile.TemporaryDirectory() as scratch:
        unlinked, linked = Path(scratch, "kernel.o"), Path(scratch, "kernel.wasm")
        unlinked.write_bytes(_object_code([records, *map(_entry, EXPORTS)], exported))
        flags = ["--no-entry", "--strip-all", *(f"--export={name}" for name in exported)]
        subprocess.run([linker, *flags, unlinked, "-o", linked], check=True)
        return linked.read_bytes()


def _fields(name: str, kind: np.dtype[Any], address: int) -> Iterator[tuple[str, list[Any]]]:
    """It and all that is inside it, as the `Field`s of `bots/dice/layout.py`."""
    if kind.fields:
        yield name, [address, "B", [kind.itemsize]]
        for inner, (inner_kind, offset, *_) in kind.fields.items():
            yield from _fields(f"{name}.{inner}", inner_kind, address + offset)
    else:
        yield name, [address, _STRUCT_CODES[kind.base.str[1:]], kind.shape]


def _layout(code: bytes) -> dict[str, Any]:
    store = wasmtime.Store()
    exports: Any = wasmtime.Instance(store, wasmtime.Module(store.engine, code), []).exports(store)
    return {
        "sources_sha256": sources_digest(),
        "wasm_sha256": hashlib.sha256(code).hexdigest(),
        "nobody": NOBODY,
        "tiles": {
            f"{material} {part}": [houses.tile(m, p, pot) for pot in (0, 1)]
            for m, material in enumerate(MATERIALS)
            for p, part in enumerate(PARTS)
        },
        "fields": {
            path: field
            for name, kind in RECORDS.items()
            for path, field in _fields(name, kind, exports[name].value(store))
        },
    }


def main() -> None:
    linker = shutil.which("wasm-ld") or sys.exit("This needs wasm-ld, from the package lld.")
    os.environ.update(_NUMBA_SETTINGS)
    numba.config.reload_config()
    code = _build(linker)
    (FOLDER / "kernel.wasm").write_bytes(code)
    (FOLDER / "kernel.json").write_text(json.dumps(_layout(code)) + "\n", encoding="utf-8")
    print(f"Wrote {FOLDER / 'kernel.wasm'}, of {len(code):,} bytes.")


if __name__ == "__main__":
    main()
