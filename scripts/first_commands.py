"""Copies a compilation database into a folder, keeping one command for each file, and prints the files' names."""

import json
import os
import sys
from pathlib import Path


def main(database: Path, folder: Path) -> None:
    first = {entry["file"]: entry for entry in reversed(json.loads(database.read_text()))}
    folder.mkdir(exist_ok=True)
    (folder / database.name).write_text(json.dumps(list(first.values())))
    for file in sorted(first):
        print(os.path.relpath(Path(file).resolve()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
