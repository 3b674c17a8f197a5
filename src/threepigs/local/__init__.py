"""The API inside a browser's worker, under Pyodide. `web/local/` is its other half. Private."""
