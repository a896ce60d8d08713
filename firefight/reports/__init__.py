"""A game as a web page (``page``), and a scenario as a printed table-top set (``tabletop``)."""
