"""The ``firefight`` command."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from glob import glob

from firefight.cli import campaign
from firefight.cli.arguments import parser, shipped_names
from firefight.cli.status import INTERRUPTED, WRONG_INPUT
from firefight.engine.spelling import nearest
from firefight.files.errors import FileError, file_error
from firefight.files.folders import find
from firefight.files.text import IS_WINDOWS

_PIPE_CLOSED = 141


def _helpful(error: FileError, options: Namespace) -> FileError:
    """A bare word that names no file was probably meant for a shipped battle."""
    name = None if options.command is campaign.campaign else getattr(options, "file", None)
    if not name or not name.replace("-", "").replace(" ", "").isalnum() or os.path.lexists(find(name)):
        return error
    near = nearest(name, shipped_names())
    remedy = f"did you mean '{near}'?" if near else "firefight --help lists the battles"
    return file_error(find(name), 1, f"there is no such file or battle; {remedy}")


def _reader_has_gone(error: OSError) -> bool:
    """As ``head`` does. Windows calls that an invalid argument, with no file named."""
    return isinstance(error, BrokenPipeError) or (IS_WINDOWS and error.errno == errno.EINVAL and not error.filename)


def _with_wildcards_expanded(arguments: Sequence[str]) -> list[str]:
    """A pattern that matches nothing stays, as it does in other shells. A bracket is part of a name."""
    matches = (sorted(glob(word.replace("[", "[[]"))) if {"*", "?"} & set(word) else [] for word in arguments)  # noqa: PTH207
    return [name for word, names in zip(arguments, matches, strict=True) for name in names or [word]]


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:] if arguments is None else arguments
    options = parser().parse_args(_with_wildcards_expanded(arguments) if IS_WINDOWS else arguments)
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except FileError as error:
        print(_helpful(error, options), file=sys.stderr)
        return WRONG_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.errno == errno.ENOSPC:
            print("The output cannot be written, because the disk is full.", file=sys.stderr)
            status = WRONG_INPUT
        elif _reader_has_gone(error):
            status = _PIPE_CLOSED
        else:
            raise
        # Python would otherwise complain as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
