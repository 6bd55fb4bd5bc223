"""Patterns that are compiled on first use, since compiling them all would delay the first chips."""

from typing import Any, cast

import regex


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags
        _ALL.append(self)

    def __getattr__(self, name: str) -> Any:
        # The method is kept, so later calls go straight to the compiled pattern.
        method = getattr(regex.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method


_ALL: list[_Lazy] = []


def compile_all() -> None:
    """Compiles the patterns now, so that no key has to wait for one."""
    for each in _ALL:
        _ = each.search  # The `regex` module keeps the compiled pattern for the other methods.


def lazy_pattern(pattern: str, flags: int = 0) -> regex.Pattern[str]:
    """Has the methods of `regex.compile(pattern, flags)`."""
    return cast("regex.Pattern[str]", _Lazy(pattern, flags))
