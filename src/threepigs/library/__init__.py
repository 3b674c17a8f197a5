"""The coach, records and simulator as typed functions. Private: they are named in `threepigs`.

`import threepigs` brings all this in, even in a browser, so what is slow is imported when called.
"""
