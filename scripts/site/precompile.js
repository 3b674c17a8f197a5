// node precompile.js SCRIPTS SOURCES LIBRARIES OUT: runs precompile.py under Pyodide.
import { loadPyodide } from "pyodide";

// With a fixed order of hashing, the same sources give the same bytes.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONWARNINGS: "ignore" };
const pyodide = await loadPyodide({ env });
const places = ["/scripts", "/sources", "/libraries", "/out"];
for (const [n, place] of places.entries()) pyodide.mountNodeFS(place, process.argv[n + 2]);
pyodide.runPython(`
import sys
sys.path += ["/scripts", "/sources", "/libraries"]
import precompile
precompile.main()`);
