// node precompile.js SCRIPTS SOURCES CHARSET_NORMALIZER OUT: runs precompile.py under Pyodide.
import { loadPyodide } from "pyodide";

// With a fixed order of hashing, the same sources give the same bytes.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
const places = ["/scripts", "/sources", "/libraries/charset_normalizer", "/out"];
for (const [n, place] of places.entries()) pyodide.mountNodeFS(place, process.argv[n + 2]);
pyodide.runPython(`
import sys
sys.path += ["/scripts", "/sources", "/libraries"]
import precompile
precompile.main()`);
