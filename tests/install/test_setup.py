"""scripts/setup, on a PATH where the package tools are stand-ins that record their calls."""

import shutil
from pathlib import Path

import pytest
from conftest import SOURCE, run

APT = {
    "apt-get": 'echo "apt-get $*" >>calls',
    "apt-cache": 'case $2 in old) echo "Candidate: (none)" ;; *) echo "Candidate: 1.0" ;; esac',
    "dpkg-query": "case $4 in present) echo installed ;; removed) echo config-files ;; *) exit 1 ;; esac",
    "sudo": 'echo sudo >>calls; exec "$@"',
}


def run_setup(packages, tools, user=0, status=0):
    Path("bin").mkdir()
    for name in ("awk", "dirname", "env", "grep", "sed", "tr"):
        Path("bin", name).symlink_to(shutil.which(name))
    for name, body in (tools | {"id": f"echo {user}"}).items():
        Path("bin", name).write_text(f"#!/bin/sh\n{body}\n")
        Path("bin", name).chmod(0o755)
    Path("packages").mkdir()
    Path("packages/part.txt").write_text(packages)
    Path("packages/other.txt").write_text("unrelated\n")
    Path("calls").touch()
    said = run(shutil.copy(SOURCE / "scripts/setup", "."), "part", status=status, env={"PATH": Path("bin").resolve()})
    return said.decode(), Path("calls").read_text().splitlines()


@pytest.mark.parametrize("user", [0, 1000])
def test_names_and_installs_only_what_is_missing(user):
    said, calls = run_setup("# a comment\npresent\nabsent # why\nremoved\nold|new\nelsewhere awk", APT, user)
    assert said.split(":")[1].split() == ["absent", "removed", "old|new"]
    assert calls[-1].endswith("--no-install-recommends absent removed new")
    assert ("sudo" in calls) == (user != 0)


def test_does_nothing_when_all_is_there():
    assert run_setup("present\nold|present\n", APT, user=1000) == ("", [])


def test_stops_without_root_or_sudo():
    said, calls = run_setup("absent\n", {name: APT[name] for name in APT if name != "sudo"}, user=1000, status=1)
    assert "absent" in said and calls == []


def test_installs_nothing_if_a_package_is_not_offered():
    _, calls = run_setup("absent\nold\n", APT, status=1)
    assert not any(" install " in call for call in calls)


def test_only_lists_them_without_apt():
    said, calls = run_setup("first\nsecond|third\n", {})
    assert said.splitlines()[-1].split() == ["first", "second"] and calls == []
