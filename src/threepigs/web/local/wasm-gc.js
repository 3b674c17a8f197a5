/**
 * WebAssembly's garbage collection has crashed Pyodide on iPhones and iPads
 * (https://webkit.org/b/293113). Pyodide uses it in two small modules, and does without any that
 * fails to compile, as it must in browsers that have no such feature.
 */

/** A name that each of those modules exports. A test finds any that a newer Pyodide adds. */
const EXPORTS = /trampoline_call|JsvError_Check/;
/** Both are well under this many bytes. */
const SMALL = 2000;

/**
 * @template {AllowSharedBufferSource} T
 * @param {T} bytes
 */
function checked(bytes) {
  if (bytes.byteLength < SMALL && EXPORTS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("Garbage collection is not safe in this browser.");
  return bytes;
}

/** Call this before importing Pyodide. To a worker an iPad looks like a Mac, so Macs go without too. */
export function avoidWasmGcInSafari() {
  const { userAgent } = navigator;
  if (!userAgent.includes("AppleWebKit/") || userAgent.includes("Chrome/")) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}
