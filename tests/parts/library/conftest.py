import pytest

from buckstop.parts.library import Library

SHEETS = [
    "TI/TPS5430.pdf",
    "ADI/LT8610.pdf",
    "onsemi/LM2596.pdf",
    "onsemi/SS34.pdf",
    "Unknown/SS34_scanned.pdf",
    "XLSEMI/XL7015_zh.pdf",
    "XLSEMI/XL4015.pdf",
    "XLSEMI/XL4015_rev1.3.pdf",
    "Bourns/SRP1265A.pdf",
    "Vishay/SS10PH10.pdf",
    "Sunlord/MWSA.pdf",
    "MPS/MP1584.pdf",
]

GUIDE = """\
# Buck layout rules

House rules for every board.

## Hot loop

Keep the input capacitor within 2 mm of the VIN pin, as on our XL4015 board.

Clearances by voltage:

| Voltage | Clearance |
|---|---|
| 50 V | 0.6 mm |
| 100 V | 1.0 mm |

Note: coated boards may use half.

![Copper pour under the inductor](pour.png)

## 散热

底层铺铜，并打过孔。

```
# not a heading
```
"""


@pytest.fixture(scope="session")
def stocked(sheets, new_database):
    """Sheets of each style of layout, read once. Tests leave it as it is."""
    database = new_database()
    library = Library(database)
    for name in SHEETS:
        library.add(name.split("/")[1], (sheets / name).read_bytes())
    library.add("rules.md", GUIDE.encode())
    yield library
    database.close()


@pytest.fixture
def guide(tmp_path):
    path = tmp_path / "rules.md"
    path.write_text(GUIDE, "utf-8")
    return path
