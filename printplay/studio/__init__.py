"""The studio: a local web page, and a thin front on `printplay.jobs`."""
