"""Safari is never given WebAssembly that collects garbage, which has crashed iPads."""

import wasmtime

from support.browser import site

AN_IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    " Version/18.3 Safari/605.1.15"
)
NOTE_MODULES = """
self.compiled = [];
const noted = (bytes) => (compiled.push([...new Uint8Array(bytes)]), bytes);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(noted(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(noted(bytes)) });
"""


def needs_gc(module):
    config = wasmtime.Config()
    config.wasm_gc = False
    try:
        wasmtime.Module.validate(wasmtime.Engine(config), bytes(module))
    except wasmtime.WasmtimeError:
        return True
    return False


def test_an_ipad_plays_without_the_modules_that_other_browsers_compile(devices, server, tmp_path):
    server.folder = site.write(tmp_path, **{"local/worker_js": NOTE_MODULES})

    def modules_with_gc(device):
        device.lay("race", [{"name": "Ana"}, {"name": "Ben"}])
        return sum(map(needs_gc, device.page.workers[0].evaluate("compiled")))

    assert modules_with_gc(devices()) == 2
    assert modules_with_gc(devices(user_agent=AN_IPAD)) == 0
