"""What Arduino, PlatformIO and ESP-IDF expect of the tree."""

import json
import os
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(os.environ["SWARM_SOURCE_DIR"])
SOURCES = sorted((ROOT / "src").rglob("*.c"))

# Names that Arduino's cores and the Xtensa headers define as macros.
CLASHES = """DEFAULT HIGH LOW INPUT OUTPUT PULLUP DISABLED CHANGE FALLING RISING ANALOG SERIAL DISPLAY EXTERNAL PI
BR EPS MR PS SAR B0 B1 B10 min(a,b) max(a,b) abs(x) round(x) sq(x) bit(b) word(...) constrain(a,b,c) radians(d)
degrees(r) interrupts() noInterrupts() cli() sei() F(s) lowByte(w) highByte(w)""".split()
MACROS = "".join(f"#define {name} @\n" for name in CLASHES)
INCLUDES = "#include <swarmface.h>\n#include <swarmface_esp32.h>\n#include <swarmface_text.h>\n"
USE = """
struct Plain {
    void startWrite();
    void endWrite();
    void pushImageDMA(int, int, int, int, const uint16_t *);
    int16_t width();
    int16_t height();
};
struct Dimmable : Plain { void setBrightness(uint8_t); };
swarm_esp32_config plain(Plain &gfx) { return swarm_esp32_on_gfx(&swarm_face_nova, gfx); }
swarm_esp32_config dimmable(Dimmable &gfx) { return swarm_esp32_on_gfx(&swarm_face_nova, gfx); }
"""


@pytest.mark.parametrize("standard", ["gnu++11", "gnu++20"])
@pytest.mark.parametrize("text", [MACROS + INCLUDES, INCLUDES + MACROS, f'extern "C" {{\n{INCLUDES}}}\n'])
def test_the_headers_compile_as_cpp_around_arduinos_macros(standard, text):
    flags = [f"-std={standard}", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror", "-I", ROOT / "src"]
    assembly = subprocess.check_output(["g++", *flags, "-S", "-o", "-", "-x", "c++", "-"], input=text + USE, text=True)
    assert "Dimmable13setBrightness" in assembly


def test_the_servos_compile_after_arduinos_macros(tmp_path):
    """That half of neck.h is left out until its pins are filled in."""
    (tmp_path / "ESP32Servo.h").write_text("struct Servo { int attach(int, int, int); void writeMicroseconds(int); };")
    text = MACROS.replace("constrain(a,b,c) @", "constrain(a,b,c) (a)") + '#include "neck.h"\nNeck neck;\n'
    folders = [f"-I{folder}" for folder in (tmp_path, ROOT / "src", ROOT / "examples/arduino/FaceStackChan")]
    flags = ["-std=gnu++11", "-Wall", "-Wextra", "-Werror", "-DPAN_PIN=33", "-DTILT_PIN=32", *folders]
    subprocess.run(["g++", *flags, "-fsyntax-only", "-x", "c++", "-"], input=text, text=True, check=True)


# As TFT_eSPI: pushImageDMA is always declared, exists only in a build with DMA, and draws nothing before initDMA.
TFT = """
#include <cstdint>
#include <cstdio>
struct Tft {
    bool DMA_Enabled = STARTED;
    void startWrite() {}
    void endWrite() {}
    void pushImage(int, int, int, int, uint16_t *) { puts("waited"); }
    void pushImageDMA(int, int, int, int, const uint16_t *);
    int16_t width() { return 320; }
    int16_t height() { return 240; }
};
#ifdef ESP32_DMA
void Tft::pushImageDMA(int, int, int, int, const uint16_t *) { puts(DMA_Enabled ? "by DMA" : "nothing"); }
#endif
#include <swarmface_esp32.h>
swarm_esp32_config swarm_esp32_on_display(const swarm_face *, int, int, swarm_display display) {
    display.send(display.user, swarm_rect{}, nullptr);
    return {};
}
int main() { Tft tft; swarm_esp32_on_gfx(nullptr, tft); }
"""


@pytest.mark.parametrize(
    ("flags", "sent"),
    [("-DSTARTED=0", "waited"), ("-DSTARTED=0 -DESP32_DMA", "waited"), ("-DSTARTED=1 -DESP32_DMA", "by DMA")],
)
def test_tft_espi_draws_with_or_without_dma(tmp_path, flags, sent):
    command = ["g++", "-std=gnu++11", *flags.split(), "-I", ROOT / "src", "-o", tmp_path / "tft", "-x", "c++", "-"]
    subprocess.run(command, input=TFT, text=True, check=True)
    assert subprocess.check_output([tmp_path / "tft"], text=True) == sent + "\n"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """All of src/ in the dialect of Arduino's older core, with no flag of ours."""
    folder = tmp_path_factory.mktemp("arduino")
    subprocess.run(["cc", "-std=gnu99", "-Wall", "-Werror", "-I", ROOT / "src", "-c", *SOURCES], cwd=folder, check=True)
    subprocess.run(["ar", "rcs", "library.a", *folder.glob("*.o")], cwd=folder, check=True)
    return folder / "library.a"


def test_base_names_are_unique():
    assert [name for name, count in Counter(source.name for source in SOURCES).items() if count > 1] == []


def test_every_external_symbol_is_prefixed(archive):
    listing = subprocess.check_output(["nm", "-g", "--defined-only", archive], text=True)
    names = re.findall(r"^\w+ \w (\w+)$", listing, re.MULTILINE)
    assert "swarm_esp32_start" in names and [name for name in names if not name.startswith("swarm_")] == []


@pytest.mark.parametrize(("board", "needs_i2c"), [("cyd", False), ("m5_core_basic", False), ("m5_core2", True)])
def test_i2c_is_linked_only_for_a_board_that_needs_it(archive, tmp_path, board, needs_i2c):
    roots = ["-u", "swarm_esp32_start", "-u", f"swarm_board_{board}"]
    subprocess.run(["ld", "-r", *roots, archive, "-o", tmp_path / "linked.o"], check=True)
    wanted = subprocess.check_output(["nm", "-u", tmp_path / "linked.o"], text=True)
    assert "swarm_io_spi_open" in wanted and ("swarm_io_i2c_open" in wanted) == needs_i2c
    assert not re.search(r"\b(malloc|calloc|realloc)\b", wanted)


def test_the_manifests_carry_the_headers_version():
    version = re.search(r'SWARM_VERSION "(.*)"', (ROOT / "src/swarmface.h").read_text())[1]
    arduino = dict(line.split("=", 1) for line in (ROOT / "library.properties").read_text().splitlines())
    assert {"name", "author", "maintainer", "sentence", "paragraph", "url"} <= arduino.keys()
    assert (ROOT / "src" / arduino["includes"]).exists() and arduino["dot_a_linkage"] == "true"
    assert arduino["version"] == version == json.loads((ROOT / "library.json").read_text())["version"]
    assert f'version: "{version}"' in (ROOT / "idf_component.yml").read_text()


def test_each_sketch_is_named_after_its_folder():
    sketches = list((ROOT / "examples/arduino").rglob("*.ino"))
    assert sketches and all(sketch.stem == sketch.parent.name for sketch in sketches)


def test_menuconfig_offers_every_board():
    boards = set(re.findall(r"\bswarm_board_(\w+)", (ROOT / "src/swarmface_esp32.h").read_text()))
    offered = re.findall(r"config SWARMFACE_BOARD_(\w+)", (ROOT / "Kconfig").read_text())
    chooser = (ROOT / "src/swarmface_esp32/idf/idf_menuconfig.c").read_text()
    chosen = re.findall(r"if CONFIG_SWARMFACE_BOARD_(\w+)\n#define CHOSEN swarm_board_(\w+)", chooser)
    assert {name.lower() for name in offered} == boards
    assert sorted(chosen) == sorted((name, name.lower()) for name in offered)


def run_cmake(folder, script):
    (folder / "script.cmake").write_text(script)
    return subprocess.run(["cmake", "-P", folder / "script.cmake"], capture_output=True, text=True, check=True).stderr


@pytest.mark.parametrize("name", ["swarmface-main (1)", "main"])
def test_the_examples_name_the_component_whatever_the_checkout_is_called(tmp_path, name):
    (tmp_path / name).symlink_to(ROOT)
    (tmp_path / "tools/cmake").mkdir(parents=True)
    (tmp_path / "tools/cmake/project.cmake").touch()
    script = f"""set(ENV{{IDF_PATH}} "{tmp_path}")
        include("{tmp_path / name}/examples/esp-idf/example.cmake")
        message("${{EXTRA_COMPONENT_DIRS}}\\n${{COMPONENTS}}")"""
    folder, components = run_cmake(tmp_path, script).splitlines()
    assert Path(folder).name == "swarmface" and "swarmface" in components.split(";")
    menu = re.fullmatch(r'rsource "(.*)"\n', (Path(folder) / "Kconfig").read_text())[1]
    assert (Path(folder) / menu).samefile(ROOT / "Kconfig")


def test_a_path_that_esp_idf_cannot_build_in_is_refused_at_once(tmp_path):
    folder = tmp_path / "swarmface-main (1)" / "build"
    folder.mkdir(parents=True)
    script = ROOT / "examples/esp-idf/example.cmake"
    ended = subprocess.run(["cmake", "-P", script], cwd=folder, capture_output=True, text=True, check=False)
    assert ended.returncode != 0 and "parentheses" in ended.stderr
    assert f'Delete the folder "{folder}"' in ended.stderr and 'Give the folder "swarmface-main (1)"' in ended.stderr


@pytest.mark.parametrize("in_iram", ["y", ""])
def test_the_iram_option_reaches_the_cores_sources(tmp_path, in_iram):
    script = f"""set(CONFIG_SWARMFACE_IRAM "{in_iram}")
        foreach(call idf_component_register target_compile_options target_compile_definitions)
            function(${{call}})
                message("${{ARGV}}")
            endfunction()
        endforeach()
        include("{ROOT}/examples/esp-idf/components/swarmface/CMakeLists.txt")"""
    given = set(re.split("[;\n]", run_cmake(tmp_path, script)))
    assert {str(source) for source in SOURCES} <= given and ("SWARM_IRAM" in given) == bool(in_iram)


def test_the_examples_and_the_quick_start_read_flash_at_full_speed():
    for page in ("examples/esp-idf/sdkconfig.defaults", "docs/esp32.md"):
        text = (ROOT / page).read_text()
        assert "CONFIG_ESPTOOLPY_FLASHMODE_QIO=y" in text and "CONFIG_ESPTOOLPY_FLASHFREQ_80M=y" in text


def test_what_release_1_0_stored_has_not_moved():
    """Never edit these: boards hold settings and faces there."""
    table = (ROOT / "examples/esp-idf/demo/partitions.csv").read_text()
    rows = [[cell.strip() for cell in line.split(",")] for line in table.splitlines()]
    assert ["nvs", "data", "nvs", "0x9000", "24K"] in rows and ["face", "data", "0x40", "0x110000", "512K"] in rows
    device = (ROOT / "examples/esp-idf/demo/main/device.c").read_text()
    assert 'nvs_open("swarmface"' in device and 'SETTINGS_KEY[] = "settings"' in device
