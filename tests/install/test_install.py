"""Each way of getting Swarmface gives the same face, away from the checkout."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from conftest import BUILD, SOURCE, make, run
from PIL import Image

CLIENT = SOURCE / "tests/install/client"


def rendered_by(program):
    run(program, "render", "--fps", 50, "--at", 1000, "-o", "frame.png")
    return Image.open("frame.png").tobytes()


@pytest.fixture
def frame():
    pixels = rendered_by(BUILD / "swarmface")
    assert sum(pixels) > 500_000
    return pixels


@pytest.fixture
def prefix(tmp_path):
    """Moved after installing, to show that no file names its own place."""
    make("install", f"PREFIX={tmp_path}/first")
    return (tmp_path / "first").rename(tmp_path / "moved")


def cmake_client(*settings):
    shutil.copytree(CLIENT, "client")
    run("cmake", "-S", "client", "-B", "built", "-G", "Ninja", *settings)
    run("cmake", "--build", "built")
    return run("built/client")


def test_installed_program_plays_the_installed_demo(prefix, frame):
    assert rendered_by(prefix / "bin/swarmface") == frame
    demo = prefix / "share/swarmface/scripts/demo.script"
    run(prefix / "bin/swarmface", "render", "--script", demo, "--duration", 200, "-o", "demo.gif")
    assert Image.open("demo.gif").n_frames == 5


def test_pkg_config(prefix, frame):
    found = os.environ | {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig"}
    version = run("pkg-config", "--modversion", "swarmface", env=found)
    assert run(prefix / "bin/swarmface", "--version") == b"swarmface " + version
    flags = run("pkg-config", "--cflags", "--libs", "swarmface", env=found).decode()
    run("cc", shutil.copy(CLIENT / "client.c", "."), *shlex.split(flags), "-o", "client")
    assert run("./client") == frame


def test_cmake_package(prefix, frame):
    assert cmake_client(f"-DCMAKE_PREFIX_PATH={prefix}") == frame


def test_staged_install_for_packagers(tmp_path):
    make("install", "PREFIX=/usr", f"DESTDIR={tmp_path}")
    for header in ("swarmface.h", "swarmface_text.h", "swarmface_lvgl.h"):
        assert Path("usr/include", header).read_bytes() == (SOURCE / "src" / header).read_bytes()
    assert sorted(os.listdir("usr/include/swarmface_lvgl")) == sorted(os.listdir(SOURCE / "src/swarmface_lvgl"))


def check_service(root):
    """systemd accepts the unit, and the command in it serves the page."""
    unit = (root / "usr/lib/systemd/user/swarmface.service").read_text()
    assert "ConditionUser=!root" in unit and "\nExecStart=swarmface serve $SWARMFACE_OPTIONS\n" in unit
    Path("swarmface.service").write_text(unit.replace("ExecStart=", f"ExecStart={root}/usr/bin/"))
    alone = os.environ | {"XDG_RUNTIME_DIR": str(root)}
    checked = subprocess.run(
        "systemd-analyze --user verify ./swarmface.service".split(), env=alone, capture_output=True
    )
    assert checked.returncode == 0 and b"swarmface.service" not in checked.stderr, checked.stderr
    with subprocess.Popen([root / "usr/bin/swarmface", "serve", "--listen", "0"], stdout=subprocess.PIPE) as service:
        try:
            page = build_opener(ProxyHandler({})).open(service.stdout.readline().split()[-1].decode()).read()
        finally:
            service.terminate()
    assert (SOURCE / "cli/serve/page.js").read_bytes() in page


def test_debian_package(tmp_path, frame):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("swarmface_*.deb")
    needs = run("dpkg-deb", "--field", package, "Depends").decode()
    assert all(library in needs for library in ("libsdl2", "libvips", "libavformat", "libmicrohttpd"))
    assert b"nodejs" in run("dpkg-deb", "--field", package, "Recommends")
    run("dpkg-deb", "--extract", package, "root")
    assert rendered_by("root/usr/bin/swarmface") == frame
    assert Path("root/usr/include/swarmface_text.h").exists()
    check_service(tmp_path / "root")
    portrait = "/usr/lib/python3/dist-packages/skimage/data/astronaut.png"
    run("root/usr/bin/swarmface", "bake", portrait, "--find", "-o", "found.face")
    assert cmake_client(f"-DCMAKE_PREFIX_PATH={tmp_path}/root/usr") == frame


def test_fetch_content_needs_only_a_compiler(tmp_path, frame):
    # The repository is made here from the working files, and holds only what a library build may use.
    for folder in ("src", "cmake"):
        shutil.copytree(SOURCE / folder, f"upstream/{folder}")
    shutil.copy(SOURCE / "CMakeLists.txt", "upstream")
    git = ("git", "-C", "upstream", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "-m", "Test")
    url = f"-DSWARMFACE_URL=file://{tmp_path}/upstream"
    assert cmake_client(url, "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON") == frame


def test_library_exports_only_its_own_names():
    listing = run("nm", "--defined-only", "--extern-only", "--format=just-symbols", BUILD / "libswarmface.a").decode()
    names = listing.split()
    assert "swarm_step" in names
    assert [name for name in names if not name.startswith("swarm_")] == []
