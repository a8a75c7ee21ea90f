#!/usr/bin/env python3
"""Builds the example firmware for each chip, and runs it under QEMU."""

import sys

from toolchain import CHIPS, build, emulate, emulator


def main() -> int:
    failed = False
    for chip, target in CHIPS.items():
        run = emulate(emulator(target, build(target, "selftest")))
        said = [line for line in run.stderr.splitlines() if not line.startswith("qemu")]
        print(f"{chip}: {' '.join(said) if run.returncode == 0 else 'FAILED: ' + run.stderr}")
        failed |= run.returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
