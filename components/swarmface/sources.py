"""Puts the core into a build. ESPHome fetches the whole repository, but copies only the files in this folder."""

import filecmp
import shutil
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]


def is_whole_checkout() -> bool:
    return (_ROOT / "src" / "swarmface.h").is_file()


def _wanted() -> dict[Path, Path]:
    """Each file's place under the build's src/, which is on the include path with every toolchain, and its origin."""
    core = _ROOT / "src"
    files = {
        path.relative_to(core): path
        for pattern in (
            "swarmface.h",
            "swarmface_text.h",
            "swarmface/**/*.[ch]",
            "swarmface_lvgl.h",
            "swarmface_lvgl/*",
        )
        for path in core.glob(pattern)
    }
    return files | {Path(path.name): path for path in (_ROOT / "integrations" / "common").glob("swarm_*.[ch]")}


def copy_into(folder: Path) -> None:
    """Leaves alone what has not changed, so that it is not compiled again, and removes what an older release left."""
    wanted = _wanted()
    for old in [*folder.glob("swarmface/**/*.[ch]"), *folder.glob("swarm_*.[ch]")]:
        if old.relative_to(folder) not in wanted:
            old.unlink()
    for place, origin in wanted.items():
        copy = folder / place
        if not (copy.is_file() and filecmp.cmp(origin, copy, shallow=False)):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(origin, copy)
