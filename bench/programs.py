"""Builds the benchmark's programs with ninja, runs them, and reads what they print."""

import os
import shlex
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bench.targets import Target

ROOT = Path(__file__).resolve().parent.parent
CORE = sorted((ROOT / "src/swarmface").rglob("*.c"))
FLAGS = "-std=gnu11 -g -Wall -Wextra -Wconversion -Werror -fno-math-errno -ffunction-sections -fdata-sections"
RULES = """
rule compile
  command = $cc -MD -MF $out.d -c $in -o $out
  depfile = $out.d
  deps = gcc
rule archive
  command = rm -f $out && $ar qcs $out $in
rule link
  command = $cc $in $libraries -o $out
"""

# Lines of numbers by scene and label. The scene is "" before the first line "scene NAME".
Output = dict[str, dict[str, list[list[int]]]]


class BenchError(Exception):
    pass


@dataclass(frozen=True)
class Program:
    name: str
    target: Target
    sources: tuple[str, ...]  # under bench/, or absolute
    defines: str = ""
    uses_core: bool = True
    emulator: str = ""  # in place of the target's


def escape(path: Path) -> str:
    return str(path).replace("$", "$$").replace(" ", "$ ").replace(":", "$:")


def parse(text: str) -> Output:
    output: Output = defaultdict(lambda: defaultdict(list))
    scene = ""
    for label, *rest in map(str.split, text.splitlines()):
        if label == "scene":
            scene = rest[0]
        else:
            output[scene][label].append([int(word) for word in rest])
    return output


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.outputs: dict[Program, Output] = {}

    def path(self, program: Program) -> Path:
        return self.folder / program.target.name / f"{program.name}.elf"

    def core_object(self, target: Target, source: Path) -> Path:
        return self.folder / target.name / "core" / f"{source.name}.o"

    def compiler(self, target: Target) -> str:
        includes = shlex.join([f"-I{ROOT}", f"-I{ROOT}/src"]).replace("$", "$$")
        return f"{target.tools}gcc {FLAGS} {target.flags} {includes}"

    def core_steps(self, target: Target) -> list[str]:
        objects = [escape(self.core_object(target, source)) for source in CORE]
        cc = f"{self.compiler(target)} {target.core_flags}"
        steps = [f"build {made}: compile {escape(CORE[i])}\n  cc = {cc}" for i, made in enumerate(objects)]
        return [*steps, f"build {target.name}/core.a: archive {' '.join(objects)}\n  ar = {target.tools}ar"]

    def program_steps(self, program: Program) -> list[str]:
        target, cc = program.target, self.compiler(program.target)
        steps, inputs = [], []
        for source in (*program.sources, "machine/print.c", *(f"machine/{name}" for name in target.machine)):
            # A program's first source takes its defines; the other objects are shared.
            own = source == program.sources[0]
            inputs.append(f"{target.name}/{program.name if own else 'shared'}/{Path(source).name}.o")
            flags = program.defines if own else "-fno-builtin -fno-tree-loop-distribute-patterns" * ("bare" in source)
            steps.append(f"build {inputs[-1]}: compile {escape(ROOT / 'bench' / source)}\n  cc = {cc} {flags}")
        inputs += [f"{target.name}/core.a"] * program.uses_core
        libraries = f"-lm {target.link_flags}"
        if target.emulator:
            script = shlex.quote(str(ROOT / "bench/machine/bare.ld"))
            libraries += f" -nostartfiles -T {script} -Wl,--defsym=ram_start={target.ram_start},--gc-sections"
        link = f"build {escape(self.path(program))}: link {' '.join(inputs)}\n  cc = {cc}\n  libraries = {libraries}"
        return [*steps, link]

    def build(self, *programs: Program) -> None:
        steps = [step for program in programs for step in self.program_steps(program)]
        steps += [step for program in programs if program.uses_core for step in self.core_steps(program.target)]
        steps.append(f"build rv32_model: link {escape(ROOT / 'bench/silicon/rv32_model.c')}\n  cc = gcc -O2")
        (self.folder / "build.ninja").write_text("\n".join([RULES, *dict.fromkeys(steps), ""]))
        self.call(["ninja", "-j", str(os.cpu_count())])

    def call(self, command: list[str]) -> str:
        try:
            done = subprocess.run(command, cwd=self.folder, input="", capture_output=True, text=True, timeout=900)
        except subprocess.TimeoutExpired:
            raise BenchError(f"{shlex.join(command)} did not end") from None
        except FileNotFoundError:
            raise BenchError(f"{command[0]} is not installed; scripts/setup bench installs it") from None
        if done.returncode != 0:
            lines = [line for line in (done.stdout + done.stderr).splitlines() if not line.startswith("[")]
            ending = "\n".join(lines[-20:])
            raise BenchError(f"{ending}\n{shlex.join(command)} ended with status {done.returncode}")
        return done.stdout

    def launch(self, program: Program) -> Output:
        path = f"./{self.path(program).relative_to(self.folder)}"
        return parse(self.call((program.emulator or program.target.emulator or "{}").format(path).split()))

    def run(self, *programs: Program) -> list[Output]:
        """Builds and runs, side by side, those that have not run yet."""
        new = [program for program in programs if program not in self.outputs]
        if new:
            self.build(*new)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                self.outputs.update(zip(new, pool.map(self.launch, new), strict=True))
        return [self.outputs[program] for program in programs]
