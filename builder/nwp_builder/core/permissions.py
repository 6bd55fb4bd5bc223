"""Gives a new file what an old one has besides its bytes, so that it can take its place."""

import errno
import os
import stat
import struct
import sys
from contextlib import suppress
from pathlib import Path

# Linux's FS_IOC_GETFLAGS, and its FS_FL_USER_MODIFIABLE bits with FS_NOCOW_FL: what chattr sets.
_GET_FLAGS = 0x80006601 | struct.calcsize("l") << 16
_CHATTR_FLAGS = 0x000380FF | 0x00800000


def copy_permissions(old: Path, new: Path) -> bool:
    """Copies the owner, group, mode, ACL and extended attributes. Returns whether all arrived.

    Python reaches ACLs and attributes only on Linux, so elsewhere they are not looked at.
    """
    try:
        wanted, status = old.stat(), new.stat()
        if sys.platform != "win32" and _owners(wanted) != _owners(status):
            os.chown(new, *_owners(wanted))
        if sys.platform == "linux":
            attributes, inherited = _attributes(old), _attributes(new)
            for name in inherited.keys() - attributes.keys():
                os.removexattr(new, name)
            for name, value in attributes.items() - inherited.items():
                os.setxattr(new, name, value)
        # The mode comes last: without the ACL, its group bits would open the file to the group.
        if new.stat().st_mode != wanted.st_mode:
            new.chmod(stat.S_IMODE(wanted.st_mode))
        status = new.stat()
        return (status.st_mode, _owners(status)) == (wanted.st_mode, _owners(wanted))
    except OSError:
        return False


def is_replaceable(old: Path, new: Path) -> bool:
    """Makes `new` like `old`, and says whether renaming it over `old` would lose nothing."""
    return (
        sys.platform == "linux"
        and old.stat().st_nlink == 1
        and _flags(old) == _flags(new)
        and copy_permissions(old, new)
    )


def _owners(status: os.stat_result) -> tuple[int, int]:
    return status.st_uid, status.st_gid


def _attributes(path: Path) -> dict[str, bytes]:
    """The extended attributes, among which Linux keeps the ACL."""
    attributes = {}
    if sys.platform == "linux":
        try:
            attributes = {name: os.getxattr(path, name) for name in os.listxattr(path)}
        except OSError as error:
            if error.errno != errno.ENOTSUP:
                raise
    return attributes


def _flags(path: Path) -> int:
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError), path.open("rb") as file:
            flags = fcntl.ioctl(file, _GET_FLAGS, bytes(8))[:4]
            return int.from_bytes(flags, sys.byteorder) & _CHATTR_FLAGS
    return 0
