"""Makes the pictures of docs/gallery.md.    scripts/gallery.py [PROGRAM [FOLDER]]"""

import math
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
CROP = (20, 0, 300, 240)
TILE_WIDTH, TILE_HEIGHT = 280, 272
AT_MS = 1500


def names_under(heading: str, pattern: str) -> list[str]:
    section = (ROOT / "docs/commands.md").read_text(encoding="utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return re.findall(pattern, section, re.MULTILINE)


def frame(program: Path, command: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "frame.png"
        arguments = [str(program), "render", "--script", "-", "--at", str(AT_MS), "-o", str(path)]
        script = f"0 idle off\n0 {command}\n"
        subprocess.run(arguments, input=script, text=True, check=True, stdout=subprocess.DEVNULL)
        return Image.open(path).crop(CROP)


def write_sheet(program: Path, verb: str, names: list[str], columns: int, folder: Path) -> None:
    sheet = Image.new("RGB", (columns * TILE_WIDTH, math.ceil(len(names) / columns) * TILE_HEIGHT))
    font = ImageFont.truetype("DejaVuSans.ttf", 16)
    for index, name in enumerate(names):
        left, top = index % columns * TILE_WIDTH, index // columns * TILE_HEIGHT
        sheet.paste(frame(program, f"{verb} {name}"), (left, top))
        ImageDraw.Draw(sheet).text((left + TILE_WIDTH // 2, top + 250), name, "#c8c8c8", font, anchor="mm")
    # The grain makes a PNG three times the size.
    sheet.save(folder / f"gallery-{verb}s.jpg", quality=82, subsampling=0, optimize=True)


def main() -> None:
    program = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build/swarmface"
    folder = Path(sys.argv[2]) if len(sys.argv) > 2 else ROOT / "docs"
    write_sheet(program, "emotion", names_under("Emotions", r"`(\w+)` \|"), 4, folder)
    write_sheet(program, "state", names_under("States", r"^\| `(\w+)`"), 3, folder)


if __name__ == "__main__":
    main()
