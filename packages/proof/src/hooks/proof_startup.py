"""Python loads this as sitecustomize. It leads imports of the project to its scratch copy, and has runners report."""

import importlib.machinery
import importlib.util
import os
import sys
from types import ModuleType
from typing import Optional, Sequence, cast

import proof_compiled
import proof_report

HERE = os.path.dirname(__file__)


def in_copy(path: str) -> str:
    """An editable install in an environment outside the project names the person's folder."""
    if "site-packages" in path or path.startswith(os.path.join(sys.base_prefix, "lib", "")):
        return path
    for folder in proof_report.ORDER["originals"]:
        if path == folder or path.startswith(folder + os.sep):
            return proof_report.ORDER["copy"] + path[len(folder) :]
    return path


def watch_unittest(loader: "importlib.abc.Loader") -> None:
    load = loader.exec_module

    def load_and_watch(module: ModuleType) -> None:
        load(module)
        import proof_unittest

        proof_unittest.watch(module.TextTestRunner)

    loader.exec_module = load_and_watch  # type: ignore[method-assign]


def keep_pip_from_shared_environment() -> None:
    """An install of the copy would outlast it, and leave the person's environment pointing at nothing."""
    import re
    import tempfile

    is_shared = not os.path.realpath(sys.prefix).startswith(os.path.realpath(tempfile.gettempdir()))
    if is_shared and "install" in sys.argv and any(re.fullmatch(r"(-e)?\.[./]*(\[.*\])?", arg) for arg in sys.argv):
        sys.exit(
            "Error: this would install a proof's scratch copy into %s. Activate a virtual environment." % sys.prefix
        )


class Finder:
    def find_spec(
        self, name: str, path: Optional[Sequence[str]] = None, target: Optional[ModuleType] = None
    ) -> Optional[importlib.machinery.ModuleSpec]:
        if name == "_pytest.config" and not proof_report.is_claimed():
            os.environ["PYTEST_PLUGINS"] = ",".join(filter(None, ["proof_pytest", os.environ.get("PYTEST_PLUGINS")]))
        if name == "pip._internal":
            keep_pip_from_shared_environment()
        if path is not None and name != "unittest.runner":
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :] if self in sys.meta_path else []
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec and name == "unittest.runner":
            watch_unittest(cast("importlib.abc.Loader", spec.loader))
        if not spec or not spec.has_location or not spec.origin or in_copy(spec.origin) == spec.origin:
            return spec
        if not os.path.exists(in_copy(spec.origin)):
            raise ModuleNotFoundError("No module named %r" % name, name=name)
        return importlib.util.spec_from_file_location(name, in_copy(spec.origin))


def run_shadowed() -> None:
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", [each for each in sys.path if each != HERE])
    if not spec or not spec.origin or not spec.loader:
        return
    if not os.path.exists(os.path.join(os.path.dirname(spec.origin), "proof_report.py")):
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


sys.path[:] = map(in_copy, sys.path)
sys.meta_path.insert(0, Finder())
proof_compiled.lend_to_imports()
run_shadowed()
