"""Lends the copy what Python had compiled in the person's folder before the work began, where the source is the same.

Anything compiled later is the work's own, and is not believed. No program can date a file's ctime back.
"""

import _imp
import importlib.machinery
import importlib.util
import marshal
import os
import struct
from types import CodeType
from typing import Optional

from proof_report import ORDER

BEFORE_NS = ORDER.get("compiledBefore", 0) * 1_000_000


def _bytes_of(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _headers_for(text: bytes, stats: os.stat_result) -> "tuple[bytes, bytes]":
    """By time and size, and by hash, as PEP 552 has them."""
    by_time = struct.pack("<III", 0, int(stats.st_mtime) & 0xFFFFFFFF, len(text))
    by_hash = struct.pack("<I", 3) + importlib.util.source_hash(text)
    return importlib.util.MAGIC_NUMBER + by_time, importlib.util.MAGIC_NUMBER + by_hash


def lent_code(source: str, compiled: str) -> Optional[CodeType]:
    """Takes the paths of a module and of its compiled form in the copy."""
    if not BEFORE_NS or not source.startswith(ORDER["copy"] + os.sep) or "site-packages" in source:
        return None
    original, kept = (path.replace(ORDER["copy"], ORDER["originals"][0], 1) for path in (source, compiled))
    try:
        text, data, stats = _bytes_of(source), _bytes_of(kept), os.stat(original)
        # The header counts whole seconds, and so misses an edit that came straight after a run.
        is_current = stats.st_ctime_ns < os.lstat(kept).st_ctime_ns < BEFORE_NS
        if not is_current or data[:16] not in _headers_for(text, stats) or text != _bytes_of(original):
            return None
        code = marshal.loads(data[16:])
        _imp._fix_co_filename(code, source)  # type: ignore[attr-defined]
        return code
    except (OSError, EOFError, ValueError, TypeError):
        return None


def lend_to_imports() -> None:
    plain = importlib.machinery.SourceFileLoader
    get_code = plain.get_code

    def get_lent_code(loader: "importlib.machinery.SourceFileLoader", name: str) -> Optional[CodeType]:
        # A subclass may compile the source in a way of its own.
        is_plain = type(loader) is plain
        code = lent_code(loader.path, importlib.util.cache_from_source(loader.path)) if is_plain else None
        return code or get_code(loader, name)

    if BEFORE_NS:
        plain.get_code = get_lent_code  # type: ignore[method-assign, assignment]
