"""What calamine leaves out of an Excel sheet: formats, and why a cell has no value."""

from dataclasses import dataclass, field

from printplay.decks.lists.grid import Place

PASSWORD = "is protected by a password. Save a copy without one."

# Those that Excel does not store. The rest depend on the reader's locale, and are shown plainly.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
}


@dataclass
class Details:
    formats: dict[Place, str] = field(default_factory=dict)
    faults: dict[Place, str] = field(default_factory=dict)
    last_row: int = 0
    last_column: int = 0
    shared_letters: int = 0  # of which calamine makes a copy for every cell

    def add(self, place: Place, number_format: str) -> None:
        """Record a cell that holds something."""
        self.last_row = max(self.last_row, place[0])
        self.last_column = max(self.last_column, place[1])
        if number_format:
            self.formats[place] = number_format
