"""Building the static app: the pages, with our Python and Pyodide to run it."""
