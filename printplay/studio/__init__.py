"""The studio: a local web page, and a thin front on the jobs in `publish`."""
