"""A pytest plugin that reports each test, goes on after failures, and drops the tests that are not asked for.

PYTEST_DONT_REWRITE
"""

import gc
import os
from typing import Dict, Iterator, List, Optional, Tuple

import proof_compiled
import proof_report
import pytest
from _pytest.assertion import rewrite

# A pytest that the tests start may not be able to import this.
os.environ["PYTEST_PLUGINS"] = ",".join(
    name for name in os.environ.get("PYTEST_PLUGINS", "").split(",") if name != __name__
)
if not os.environ["PYTEST_PLUGINS"]:
    del os.environ["PYTEST_PLUGINS"]

# pytest ends with full collections of garbage, a fifth of a short run. They need not look at pytest itself.
if hasattr(gc, "freeze"):
    gc.freeze()

if hasattr(rewrite, "_read_pyc"):
    _read_pyc = rewrite._read_pyc
    rewrite._read_pyc = lambda source, pyc, *more: (
        proof_compiled.lent_code(str(source), str(pyc)) or _read_pyc(source, pyc, *more)
    )

RANK = ["passed", "skipped", "errored", "failed"]
INTERRUPTED = (2, 3)


class Reporter:
    def __init__(self, config: "pytest.Config") -> None:
        self.root = str(getattr(config, "rootpath", None) or config.rootdir)
        self.report = proof_report.Report()
        self.running: Dict[str, Tuple[str, Optional[str]]] = {}

    def place(self, nodeid: str) -> Tuple[str, str]:
        file, _, title = nodeid.partition("::")
        names, bracket, parameters = title.partition("[")
        return os.path.normpath(os.path.join(self.root, file)), names.replace("::", " > ") + bracket + parameters

    def pytest_collectreport(self, report: "pytest.CollectReport") -> None:
        if report.failed:
            self.report.add(self.place(report.nodeid)[0], "", "unloaded", report.longreprtext)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: List["pytest.Item"]) -> None:
        if proof_report.FILES is not None:
            items[:] = [item for item in items if proof_report.is_wanted(*self.place(item.nodeid))]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self) -> None:
        self.report.start()

    def pytest_runtest_logreport(self, report: "pytest.TestReport") -> None:
        if report.passed and report.when != "teardown":
            self.running.setdefault(report.nodeid, ("passed", None))
            return
        status = report.outcome if report.outcome in RANK else "passed"
        crash = getattr(report.longrepr, "reprcrash", None)
        message = (crash.message if crash else report.longreprtext) if report.failed else None
        lacks_module = crash and crash.message.startswith(("ModuleNotFoundError", "ImportError"))
        is_in_test = crash and crash.path == self.place(report.nodeid)[0]
        if report.failed and (report.when != "call" or (lacks_module and is_in_test)):
            status = "errored"
        before = self.running.get(report.nodeid, ("passed", None))
        self.running[report.nodeid] = max(before, (status, message), key=lambda each: RANK.index(each[0]))
        if report.when == "teardown":
            self.report.add(*self.place(report.nodeid), *self.running.pop(report.nodeid))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: "pytest.Session") -> Iterator[None]:
        yield
        # A test whose worker crashed has no teardown.
        for nodeid, (_, message) in self.running.items():
            self.report.add(*self.place(nodeid), "errored", message)
        self.report.end(int(session.exitstatus), session.exitstatus not in INTERRUPTED)
        # So that the rest of `a && b` runs too.
        session.exitstatus = 0


def _ignore(path: str) -> Optional[bool]:
    is_other = proof_report.FILES is not None and path not in proof_report.FILES and os.path.isfile(path)
    return True if is_other and not path.endswith("__init__.py") else None


if int(pytest.__version__.split(".")[0]) >= 7:

    def pytest_ignore_collect(collection_path: os.PathLike) -> Optional[bool]:
        return _ignore(str(collection_path))


def pytest_configure(config: "pytest.Config") -> None:
    if proof_report.is_claimed() or config.option.collectonly or config.option.help:
        return
    config.option.maxfail = 0
    config.option.continue_on_collection_errors = True
    config.pluginmanager.register(Reporter(config))
