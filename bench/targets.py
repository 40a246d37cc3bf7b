"""The processors that the benchmark builds for, and how a program runs on each."""

from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Target:
    name: str
    tools: str  # what the names of gcc and binutils start with
    flags: str
    machine: tuple[str, ...]  # sources under bench/machine/
    link_flags: str = ""
    emulator: str = ""  # the command line, with {} for the program
    ram_start: int = 0
    core_flags: str = ""  # for the library alone


QEMU = "-serial stdio -display none -monitor none -nic none -icount shift=0,sleep=off"

HOST = Target("host", "", "-O2", ("host.c",))

RV32 = Target(
    "rv32",
    "riscv64-unknown-elf-",
    "--specs=picolibc.specs -march=rv32imac -mabi=ilp32 -O2",
    ("rv32.S", "bare.c"),
    emulator=f"qemu-system-riscv32 -M virt -bios none {QEMU} -kernel {{}}",
    ram_start=0x80000000,
    core_flags="-Os",
)
RV32_FPU = replace(RV32, name="rv32f", flags="--specs=picolibc.specs -march=rv32imafc -mabi=ilp32f -O2")


# A 16 KiB cache of 8 ways, 304 cycles a miss, and 2, 1 and 32 more for a taken branch, a load used at once and a
# division. The figures stay comparable only while these do.
C3 = replace(RV32, name="c3", emulator="./rv32_model {} 16 8 304 2 1 32", core_flags="-Os -DSWARM_IRAM")

# Debian 12 keeps this file where the compiler does not look.
XTENSA_SPECS = Path("/usr/lib/xtensa-lx106-elf/picolibc.specs")
XTENSA = Target(
    "xtensa",
    "xtensa-lx106-elf-",
    f"--specs={XTENSA_SPECS if XTENSA_SPECS.exists() else XTENSA_SPECS.name} -O2",
    ("xtensa.S", "xtensa_wide.c", "bare.c"),
    emulator=f"qemu-system-xtensa -M sim -cpu de233_fpu -semihosting {QEMU} -device loader,file={{}},cpu-num=0",
    ram_start=0x100000,
    core_flags="-Os",
)
