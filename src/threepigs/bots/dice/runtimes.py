"""Running the kernel's WebAssembly: with `wasmtime`, or under Pyodide with JavaScript's own."""

import sys
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any, Protocol

from threepigs.bots.compiled import Unavailable
from threepigs.bots.dice.layout import Field

_CODE = files(__package__) / "kernel.wasm"


class Runtime(Protocol):
    """A copy of the kernel with a memory of its own, for one thread at a time."""

    def call(self, name: str, *arguments: int) -> int:
        """Call one of `kernel/entries.py`'s exports. Its records are supplied for it."""
        ...

    def read(self, field: Field) -> bytes: ...

    def write(self, field: Field, data: bytes) -> None: ...


class InProcess:
    """Reading and writing a memory that Python can see."""

    memory: memoryview

    def read(self, field: Field) -> bytes:
        return bytes(self.memory[field.address : field.address + field.size])

    def write(self, field: Field, data: bytes) -> None:
        self.memory[field.address : field.address + len(data)] = data


class Wasmtime(InProcess):
    """It lets go of the interpreter lock during a call."""

    def __init__(self) -> None:
        wasmtime, (engine, module) = import_module("wasmtime"), self._compiled()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        # The kernel allocates nothing, so its memory never moves.
        self.memory = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")

    @staticmethod
    @cache
    def _compiled() -> tuple[Any, Any]:
        wasmtime = import_module("wasmtime")
        engine = wasmtime.Engine()
        return engine, wasmtime.Module(engine, _CODE.read_bytes())

    def call(self, name: str, *arguments: int) -> int:
        return int(self._exports[name](self._store, *arguments))


class JavaScript:
    def __init__(self) -> None:
        js, to_js = import_module("js"), import_module("pyodide.ffi").to_js
        module = js.WebAssembly.Module.new(to_js(_CODE.read_bytes()))
        self._exports = js.WebAssembly.Instance.new(module).exports
        self._memory = js.Uint8Array.new(self._exports.memory.buffer)

    def call(self, name: str, *arguments: int) -> int:
        return int(getattr(self._exports, name)(*arguments))

    def read(self, field: Field) -> bytes:
        return bytes(self._memory.subarray(field.address, field.address + field.size).to_bytes())

    def write(self, field: Field, data: bytes) -> None:
        self._memory.subarray(field.address, field.address + len(data)).assign(data)


@cache
def why_unavailable() -> str | None:
    if sys.platform != "emscripten":
        try:
            import_module("wasmtime")
        except (ImportError, OSError, RuntimeError) as error:
            # On a platform that it has no library for, wasmtime installs but raises the last two.
            return f"wasmtime, which cannot be loaded ({error})"
    return None


def webassembly() -> Runtime:
    if reason := why_unavailable():
        raise Unavailable(f"The dice game's expert and coach need {reason}.")
    return JavaScript() if sys.platform == "emscripten" else Wasmtime()
