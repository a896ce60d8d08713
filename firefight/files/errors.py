"""What is wrong with a file, and where."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_PROBLEMS = 200


class Problem(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        # A message may quote the file, and must still be one line that a person can read.
        message = self.message if len(self.message) <= 400 else f"{self.message[:200]} ... {self.message[-190:]}"
        return f"{self.file}:{self.line}: {''.join(letter if letter.isprintable() else ' ' for letter in message)}"


class FileError(Exception):
    """A file that cannot be used. It prints as one ``FILE:LINE: cause; remedy`` line for each problem."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS]]
        if len(self.problems) > MOST_PROBLEMS:
            lines.append("There are more errors: mend these and check again.")
        super().__init__("\n".join(lines))


def file_error(file: object, line: int, message: str) -> FileError:
    return FileError([Problem(str(file), line, message)])
