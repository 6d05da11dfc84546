"""Pages to read: the front page, rule sheets, keys, worksheets and charts."""
