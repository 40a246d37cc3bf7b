"""Makes the pictures of docs/gallery.md.    scripts/gallery.py [PROGRAM [FOLDER]]"""

import math
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
WIDTH, HEIGHT, LABEL_HEIGHT = 320, 240, 28
AT_MS = 1500
FACES = ("cinder", "miso", "lumi", "pip", "nova", "sage")
SIGNS = {
    "show Hello!": "cinder",
    "clock 14:32": "lumi",
    "timer 5:00 Tea": "miso",
    "level 60 volume": "lumi",
    "icon sun 21°": "pip",
    "caption The kettle has boiled.": "nova",
    "icon wifi-off": "cinder",
    "layout alone; clock 7:05": "cinder",
}

Tile = tuple[str, str, str]  # a label, a face, and commands with "; " between


def names_of(kind: str) -> list[str]:
    section = (ROOT / "docs/commands.md").read_text(encoding="utf-8").split(f"## {kind}\n")[1].split("\n## ")[0]
    return re.findall(r"^\| [^|`]*`(\w+)`", section, re.MULTILINE)


def frame(program: Path, face: str, commands: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "frame.png"
        arguments = [str(program), "render", "--face", face, "--script", "-", "--at", str(AT_MS), "-o", str(path)]
        script = "".join(f"0 {command}\n" for command in ["idle off", *commands.split("; ")])
        subprocess.run(arguments, input=script, text=True, check=True, stdout=subprocess.DEVNULL)
        return Image.open(path).convert("RGB")


def write_sheet(program: Path, path: Path, columns: int, tiles: list[Tile]) -> None:
    sheet = Image.new("RGB", (columns * WIDTH, math.ceil(len(tiles) / columns) * (HEIGHT + LABEL_HEIGHT)))
    font = ImageFont.truetype("DejaVuSans.ttf", 16)
    for index, (label, face, commands) in enumerate(tiles):
        left, top = index % columns * WIDTH, index // columns * (HEIGHT + LABEL_HEIGHT)
        sheet.paste(frame(program, face, commands), (left, top))
        ImageDraw.Draw(sheet).text((left + WIDTH // 2, top + HEIGHT + 10), label, "#c8c8c8", font, anchor="mm")
    # The grain makes a PNG three times the size.
    sheet.save(path, quality=82, subsampling=0, optimize=True)


def main() -> None:
    program = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build/swarmface"
    folder = Path(sys.argv[2]) if len(sys.argv) > 2 else ROOT / "docs"
    moods = ("neutral", "happy", "sad", "surprised")
    sheets = {
        "faces": (4, [(f"{face}, {mood}", face, f"emotion {mood}") for face in FACES for mood in moods]),
        "emotions": (4, [(name, "miso", f"emotion {name}") for name in names_of("Emotions")]),
        "states": (3, [(name, "cinder", f"state {name}") for name in names_of("States")]),
        "signs": (4, [(commands, face, commands) for commands, face in SIGNS.items()]),
    }
    for name, (columns, tiles) in sheets.items():
        write_sheet(program, folder / f"gallery-{name}.jpg", columns, tiles)


if __name__ == "__main__":
    main()
