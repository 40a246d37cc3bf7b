"""The font in the core is what its generator makes."""

import os
import subprocess
import sys
from pathlib import Path

SOURCE = Path(os.environ["SWARM_SOURCE_DIR"])


def test_the_sources_are_up_to_date(tmp_path):
    subprocess.run([sys.executable, SOURCE / "tools/font/generate.py", tmp_path], check=True)
    for name in ("font_strokes.c", "font_bitmaps.c"):
        assert (tmp_path / name).read_bytes() == (SOURCE / "src/swarmface/text" / name).read_bytes()
