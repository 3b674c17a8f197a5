// node pyodide.js SOURCES TESTS: runs in_pyodide.py, and prints what it found as JSON.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/sources", process.argv[2]);
pyodide.mountNodeFS("/tests", process.argv[3]);
const found = await pyodide.runPythonAsync(`
import json, sys
sys.dont_write_bytecode = True
sys.path += ["/sources", "/tests"]
from in_pyodide import main
json.dumps(await main())
`);
console.log(found);
