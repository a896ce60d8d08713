"""The ``firefight`` command."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from firefight.cli.arguments import parser, shipped_names
from firefight.cli.status import INTERRUPTED, WRONG_INPUT
from firefight.engine.spelling import nearest
from firefight.files.errors import FileError, file_error
from firefight.files.folders import find


def _helpful(error: FileError, options: Namespace) -> FileError:
    """A bare word that names no file was probably meant for a shipped battle."""
    name = getattr(options, "file", None)
    if not name or not name.replace("-", "").replace(" ", "").isalnum() or os.path.lexists(find(name)):
        return error
    near = nearest(name, shipped_names())
    remedy = f"did you mean '{near}'?" if near else "firefight --help lists the battles"
    return file_error(find(name), 1, f"there is no such file or battle; {remedy}")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = parser().parse_args(arguments)
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except FileError as error:
        print(_helpful(error, options), file=sys.stderr)
        return WRONG_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would otherwise complain as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        print("The output cannot be written, because the disk is full.", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return WRONG_INPUT
    return status
