"""Configures lit for the tool's tests: lit -Dbuild_dir=BUILD test/FOLDER."""

import os
import shlex
import sys
from pathlib import Path

import lit.formats

tests = Path(__file__).resolve().parent
build_dir = Path(lit_config.params.get("build_dir", tests.parent / "build")).resolve()
llvm_tools = lit_config.params.get("llvm_tools", "/usr/lib/llvm-22/bin")
sys.path.insert(0, str(tests / "support"))

if not (build_dir / "CMakeCache.txt").exists():
    lit_config.fatal(f"{build_dir} is not a build folder; name one with -Dbuild_dir=BUILD")

config.name = "arc"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = {".cpp", ".test"}
config.excludes = {"Inputs", "mutants", "parts", "support"}
config.excludes |= {unit_tests.parent.name for unit_tests in tests.glob("*/CMakeLists.txt")}
config.test_source_root = str(tests)
config.test_exec_root = str(build_dir / "test" / "lit")
config.arc_tools = build_dir / "bin"

config.environment["PATH"] = os.pathsep.join([llvm_tools, config.environment["PATH"]])
# Not the user's own cache.
config.environment["ARC_CACHE_DIR"] = str(build_dir / "test" / "cache")
config.substitutions += [
    (name, shlex.quote(str(path)))
    for name, path in {
        "%arc-rewrite": config.arc_tools / "arc-rewrite",
        "%arc-cxx": config.arc_tools / "arc-c++",
        "%arc-include": build_dir / "include",
        "%arc-library": build_dir / "lib" / "libarc.a",
        "%build-dir": build_dir,
        "%probe-dir": tests / "programs",
    }.items()
]
