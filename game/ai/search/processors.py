"""The processors that a build carries compiled code for."""

import os
import platform
import sys
from typing import NamedTuple

from llvmlite.binding import get_host_cpu_features
from numba import config
from platformdirs import user_cache_path


class Processor(NamedTuple):
    name: str
    """As LLVM knows it."""
    needs: tuple[str, ...] = ()


def common() -> Processor:
    """Nearly every PC since 2015, or every 64-bit ARM."""
    if platform.machine().lower() in ("x86_64", "amd64"):
        return Processor("x86-64-v3", ("avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe"))
    return Processor("apple-m1" if sys.platform == "darwin" else "generic")


def aim_at(processor: Processor) -> None:
    """Call this before anything is compiled or loaded."""
    os.environ.update(NUMBA_CPU_NAME=processor.name, NUMBA_CPU_FEATURES="")
    config.reload_config()


def prepare_build() -> None:
    """Use the build's own code if this processor can run it, and never write into the build."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(user_cache_path("Matador", False)))
    config.reload_config()
    processor = common()
    if "NUMBA_CPU_NAME" not in os.environ and _can_run(processor):
        aim_at(processor)


def _can_run(processor: Processor) -> bool:
    return all(get_host_cpu_features().get(feature) for feature in processor.needs)
