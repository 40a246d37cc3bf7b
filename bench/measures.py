"""Each group of measurements, as a function that yields figures by name."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean

from bench.programs import CORE, ROOT, Output, Program, Workshop
from bench.targets import C3, HOST, RV32, RV32_FPU, XTENSA, Target

Figures = Iterator[tuple[str, float]]

STATES = ("hold", "free", "form")
SCENES = (*STATES, "morph", "fade", "asleep")
CHIPS = (RV32, XTENSA)
COUNTS = (2_000, 12_000, 20_000, 120_000)
DEFAULT_COUNT = 12_000
SCREENS = ((128, 64), (240, 240), (360, 360), (466, 466), (800, 480))
CHARACTERS = ("lumi", "cinder", "miso", "sage")
HOLD_ONLY = "-DSCENES=2"
BUS_HZ = 40e6
WINDOW_SECONDS = 100e-6


def frames_program(target: Target, name: str = "frames", defines: str = "", probe: str = "none") -> Program:
    return Program(name, target, ("frames.c", "cast.c", f"probe/{probe}.c"), defines)


def replay_program(target: Target) -> Program:
    return Program("replay", target, ("replay.c", "cast.c"))


def costs(output: Output, scene: str) -> list[int]:
    return [frame[0] for frame in output[scene]["frame"]]


def cost_rows(prefix: str, output: Output, scene: str = "hold", unit: str = "instructions") -> Figures:
    yield f"{prefix}.{scene}.{unit}", round(mean(costs(output, scene)))
    yield f"{prefix}.{scene}.worst_{unit}", max(costs(output, scene))


def frames(shop: Workshop) -> Figures:
    """Instructions a frame on both chips, the modelled bus, RAM and the cost of lip-sync."""
    outputs = shop.run(*map(frames_program, CHIPS))
    for chip, output in zip(CHIPS, outputs, strict=True):
        for scene in SCENES:
            yield from cost_rows(chip.name, output, scene)
        for scene in STATES:
            yield f"{chip.name}.{scene}.step_instructions", round(mean(frame[1] for frame in output[scene]["frame"]))
        cost, fed_ms = map(sum, zip(*output["hold"]["speech"], strict=True))
        yield f"{chip.name}.lipsync.instructions_per_second", round(cost * 1000 / fed_ms)
    yield from bus(outputs[0])
    yield from ram(outputs[0])


def bus_seconds(output: Output, scene: str) -> list[float]:
    return [sent * 8 / BUS_HZ + windows * WINDOW_SECONDS for _, _, sent, windows in output[scene]["frame"]]


def bus(output: Output) -> Figures:
    for scene in STATES:
        seconds = bus_seconds(output, scene)
        yield f"bus.{scene}.fps", round(1 / mean(seconds), 1)
        yield f"bus.{scene}.worst_fps", round(1 / max(seconds), 1)
        yield f"bus.{scene}.bytes", round(mean(frame[2] for frame in output[scene]["frame"]))


def ram(output: Output, prefix: str = "") -> Figures:
    yield f"{prefix}ram.bytes", sum(output[""]["memory"][0])
    yield f"{prefix}ram.largest_block_bytes", max(output[""]["block"])[0]
    if not prefix:
        yield "lipsync.ram_bytes", output[""]["voice"][0][0]


def scale(shop: Workshop) -> Figures:
    """The cost on rv32 at other particle counts."""
    programs = [
        frames_program(RV32)
        if count == DEFAULT_COUNT
        else frames_program(RV32, f"n{count}", f"-DPARTICLES={count} -DSCENES=4")
        for count in COUNTS
    ]
    for count, output in zip(COUNTS, shop.run(*programs), strict=True):
        for scene in STATES:
            yield from cost_rows(f"scale.{count}.rv32", output, scene)
        yield from ram(output, f"scale.{count}.")


def cycles(shop: Workshop) -> Figures:
    """Modelled cycles of an ESP32-C3, with its flash cache: with the hot loops in RAM, and with all in flash."""
    in_ram = frames_program(C3, defines="-DSCENES=4")
    in_flash = replace(frames_program(RV32, "hold", HOLD_ONLY), emulator=C3.emulator)
    fast, plain = shop.run(in_ram, in_flash)
    for scene in STATES:
        yield from cost_rows("c3", fast, scene, "cycles")
    yield "c3.iram_bytes", section_sizes(shop, C3, shop.path(in_ram))[".iram"]
    yield from cost_rows("c3.no_iram", plain, unit="cycles")


def screens(shop: Workshop) -> Figures:
    """The cost on rv32 of holding on other screens."""
    programs = [frames_program(RV32, f"s{w}x{h}", f"-DWIDTH={w} -DHEIGHT={h} {HOLD_ONLY}") for w, h in SCREENS]
    for (width, height), output in zip(SCREENS, shop.run(*programs), strict=True):
        yield from cost_rows(f"size.{width}x{height}.rv32", output)
        yield f"size.{width}x{height}.ram.bytes", sum(output[""]["memory"][0])


def characters(shop: Workshop) -> Figures:
    """The characters and sage on rv32, and their RAM without the bands."""
    programs = [frames_program(RV32, name, f"-DFACE=swarm_face_{name} {HOLD_ONLY}") for name in CHARACTERS]
    for name, output in zip(CHARACTERS, shop.run(*programs), strict=True):
        yield from cost_rows(f"face.{name}.rv32", output)
        yield f"face.{name}.ram.bytes", output[""]["memory"][0][0]
        yield f"face.{name}.bus.hold.fps", round(1 / mean(bus_seconds(output, "hold")), 1)


def signs(shop: Workshop) -> Figures:
    """nova on rv32 with a running timer and a caption."""
    (output,) = shop.run(frames_program(RV32, "signs", f"-DSIGNS {HOLD_ONLY}"))
    yield from cost_rows("signs.rv32", output)
    yield "signs.ram.bytes", output[""]["text"][0][0]


def slices(shop: Workshop) -> Figures:
    """The dearest slice of any scene on rv32, from a scattered start, and swarm_init with swarm_voice_init."""
    outputs = shop.run(
        frames_program(RV32, "sliced", "-DSLICED -DSIGNS -DWIDTH=466 -DHEIGHT=466"),
        frames_program(RV32, "sliced_miso", "-DSLICED -DFACE=swarm_face_miso"),
    )
    costs = [cost for output in outputs for scene in output.values() for (cost,) in scene["slice"]]
    yield "slice.worst_instructions", max(costs)
    yield "slice.init_instructions", max(output[""]["init"][0][0] for output in outputs)


def write_classic_maps(path: Path) -> None:
    from PIL import Image

    density = Image.open(ROOT / "bench/classic/density.png").tobytes()
    rgb = Image.open(ROOT / "bench/classic/colour.png").tobytes()
    colour = [rgb[i] >> 3 << 11 | rgb[i + 1] >> 2 << 5 | rgb[i + 2] >> 3 for i in range(0, len(rgb), 3)]
    path.write_text(
        "#include <stdint.h>\n"
        f"const uint8_t classic_density[] = {{{','.join(map(str, density))}}};\n"
        f"const uint16_t classic_colour[] = {{{','.join(map(str, colour))}}};\n"
    )


def classic(shop: Workshop) -> Figures:
    """The yardstick: 2,000 floating-point particles, with and without an FPU."""
    maps = shop.folder / "classic_maps.c"
    write_classic_maps(maps)
    sources = ("classic/measure.c", "classic/classic.c", str(maps))
    programs = [Program("classic", target, sources, uses_core=False) for target in (RV32_FPU, RV32)]
    for program, output in zip(programs, shop.run(*programs), strict=True):
        for scene in STATES:
            yield f"classic.{program.target.name}.{scene}.instructions", round(mean(costs(output, scene)))


def object_sizes(shop: Workshop, target: Target, sources: list[Path]) -> tuple[int, int]:
    """Bytes of flash and of static RAM."""
    objects = [str(shop.core_object(target, source)) for source in sources]
    text, data, bss = map(int, shop.call([f"{target.tools}size", "-t", *objects]).splitlines()[-1].split()[:3])
    return text + data, data + bss


def section_sizes(shop: Workshop, target: Target, program: Path) -> dict[str, int]:
    rows = map(str.split, shop.call([f"{target.tools}size", "-A", str(program)]).splitlines())
    return {row[0]: int(row[1]) for row in rows if row and row[0].startswith(".")}


def flash_bytes(shop: Workshop, target: Target, program: Path) -> int:
    sections = section_sizes(shop, target, program)
    return sum(size for name, size in sections.items() if name == ".text" or name.endswith("data"))


def linked_bytes(shop: Workshop, target: Target, sources: list[Path]) -> int:
    """Code and constants with every function linked, and so with calls at their final length."""
    objects = [str(shop.core_object(target, source)) for source in sources]
    linked = str(Path(objects[0]).with_name("whole.elf"))
    wanted = {line.split()[-1] for line in shop.call([f"{target.tools}nm", "-uA", *objects]).splitlines()}
    foreign = wanted - external_symbols(shop, target, *map(Path, objects))
    stand_ins = [f"-Wl,--defsym={name}=swarm_step" for name in sorted(foreign)]
    machine = [flag for flag in target.flags.split() if flag.startswith("-m")]
    shop.call([f"{target.tools}gcc", *machine, "-nostdlib", "-Wl,-e,swarm_step", *stand_ins, *objects, "-o", linked])
    return flash_bytes(shop, target, Path(linked))


def external_symbols(shop: Workshop, target: Target, *files: Path) -> set[str]:
    listing = shop.call([f"{target.tools}nm", "--defined-only", "--extern-only", *map(str, files)])
    return {words[2] for words in map(str.split, listing.splitlines()) if len(words) == 3}


def sizes(shop: Workshop) -> Figures:
    """Flash and static RAM of the library's parts."""
    voice, text, faces = ([path for path in CORE if path.parent.name == name] for name in ("voice", "text", "faces"))
    nova = next(face for face in faces if "nova" in face.name)
    for chip in CHIPS:
        minimal, empty = (Program(name, chip, ("minimal.c",), f"-D{name.upper()}") for name in ("minimal", "empty"))
        shop.build(minimal, empty)
        added = flash_bytes(shop, chip, shop.path(minimal)) - flash_bytes(shop, chip, shop.path(empty))
        yield f"{chip.name}.minimal.flash_bytes", added - object_sizes(shop, chip, [nova])[0]
        yield f"{chip.name}.everything.flash_bytes", linked_bytes(shop, chip, [s for s in CORE if s not in faces])
        yield f"{chip.name}.lipsync.flash_bytes", object_sizes(shop, chip, voice)[0]
    yield "face.flash_bytes", max(object_sizes(shop, RV32, [face])[0] for face in faces)
    yield "ram.static_bytes", object_sizes(shop, RV32, CORE)[1]
    commanded = Program("commands", RV32, ("minimal.c",), "-DCOMMANDS")
    shop.build(commanded)
    optional = external_symbols(shop, RV32, *(shop.core_object(RV32, source) for source in voice + text + faces))
    linked = external_symbols(shop, RV32, shop.path(commanded))
    yield "unused.linked_symbols", sum("nova" not in name for name in optional & linked)


def replay(shop: Workshop) -> Figures:
    """How many frames of the scripted run differ from the host's, and its deepest stack."""
    host, *outputs = shop.run(*map(replay_program, (HOST, *CHIPS)))
    expected = host[""]["hash"]
    yield "replay.frames", len(expected)
    yield "replay.distinct_frames", len({frame_hash for _, _, frame_hash in expected})
    for chip, output in zip(CHIPS, outputs, strict=True):
        differing = [ours for ours, theirs in zip(expected, output[""]["hash"], strict=True) if ours != theirs]
        if differing:
            print(f"{chip.name} first differs on screen {differing[0][0]} at {differing[0][1]} ms")
        yield f"{chip.name}.replay.differing_frames", len(differing)
        yield f"{chip.name}.stack_bytes", output[""]["stack"][0][0]


def desktop(shop: Workshop) -> Figures:
    """Frames a second of one core's time on this machine, for 100,000 particles at 1920x1080."""
    (output,) = shop.run(
        frames_program(HOST, "desktop", "-DDESKTOP -DWIDTH=1920 -DHEIGHT=1080 -DSCENES=4 -DPARTICLES=100000")
    )
    for scene in STATES:
        yield f"desktop.{scene}.fps", round(1e9 / mean(costs(output, scene)), 1)


GROUPS: dict[str, Callable[[Workshop], Figures]] = {
    group.__name__: group
    for group in (frames, cycles, screens, characters, signs, slices, classic, scale, sizes, replay, desktop)
}
