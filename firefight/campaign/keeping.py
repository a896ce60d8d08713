"""A campaign's own file among the saves, and how it finds its battles there.

The file holds every battle in full, so it owes nothing to the campaign's source, its ruleset or the shipped data.
A battle is an ordinary save with a mark, which is written here before the battle starts. One write both counts a
battle and stops waiting for it, so whenever the program stops, the battle is counted once or is still to be counted.
"""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import structs

from firefight.campaign.plan import Plan
from firefight.campaign.reading import plan_from
from firefight.campaign.state import Campaign, Progress
from firefight.engine.words import Side
from firefight.files.errors import FileError, file_error
from firefight.files.folders import own_saves, saves_folder, yaml_files
from firefight.files.games import Opened, fresh_seed, open_file
from firefight.files.locks import InUse, Lock, is_in_use, stamp_of, sweep
from firefight.files.nodes import parse
from firefight.files.outputs import free_names, plain_stem
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.saves import Save
from firefight.files.scenarios import child, recorded_scenario_from, refuse_newer_format, to_yaml
from firefight.files.text import cause, read_text, write_whole
from firefight.game.codec import to_plain

_BANNER = "# A saved campaign of Firefight. It holds both sides' secrets.\n"
_RESTORE = "restore it from a copy. Its battles are still under Saved games"
_HEAD_BYTES = 400


def saved_folder() -> Path:
    return saves_folder() / "campaigns"


def saved_campaigns() -> list[Path]:
    """Newest first."""
    stamps = {path: stamp.modified for path in yaml_files(saved_folder()) if (stamp := stamp_of(path))}
    return sorted(stamps, key=lambda path: -stamps[path])


def is_saved_campaign(path: Path) -> bool:
    with suppress(FileError):
        text = read_text(path)
        return text.startswith(_BANNER) or bool(re.search(r'(?m)^progress:|"progress" *: *\{', text))
    return False


def read_saved(path: Path) -> Campaign:
    """As the file has it. Raises ``FileError``."""
    try:
        root = parse(read_text(path), str(path), typed=False)
    except FileError as error:
        raise _damaged(error) if path.is_file() else error from None
    refuse_newer_format(child(root, "format"), path)
    recorded, order = child(root, "progress"), child(root, "written")
    if not (recorded and order and isinstance(order.value, list)):
        raise file_error(path, 1, f"this saved campaign was cut short; {_RESTORE}")
    reader, progress = Reader(str(path)), Progress()
    try:
        # A YAML tool may have sorted the battles, and the first is the first to be fought.
        battles, keys = child(root, "battles"), [str(key.value) for key in order.value]
        if battles and isinstance(battles.value, tuple):
            pairs = {str(key.value): (key, node) for key, node in battles.value}
            if pairs.keys() != set(keys):
                raise file_error(path, order.line, "a battle is missing")
            battles.value = tuple(pairs[key] for key in keys)
        plan = plan_from(root, path, lambda node: recorded_scenario_from(node, path), ("progress", "written"))
        with suppress(Unusable):
            progress = reader.read(recorded, type_info(Progress), ("progress",))
        if reader.problems:
            raise FileError(reader.problems)
        if problem := _inconsistency(plan, progress):
            raise file_error(path, recorded.line, problem)
    except FileError as error:
        raise _damaged(error) from None
    return Campaign(plan, progress)


def _damaged(error: FileError) -> FileError:
    file, line, message = error.problems[0]
    return file_error(file, line, f"this saved campaign is damaged ({message.partition(';')[0]}); {_RESTORE}")


def _inconsistency(plan: Plan, progress: Progress) -> str | None:
    for number, fought in enumerate(progress.fought):
        if fought.battle != Campaign(plan, Progress(fought=progress.fought[:number])).coming:
            return f"battle {number + 1} does not follow from the results before it"
        if not len(fought.points) == len(fought.losses) == len(Side):
            return f"battle {number + 1} has lost its score"
    campaign = Campaign(plan, progress)
    if progress.started and campaign.coming is None:
        return "a battle has begun after the last"
    for unit in progress.units:
        if unit.key not in campaign.members or not set(unit.jobs) <= set(unit.needs):
            return f"{unit.id} does not fit the battles"
    if any(campaign.unspent(side) < 0 for side in Side):
        return "more replacement points are spent than were given"
    return None


def _plan_text(plan: Plan) -> str:
    """It ends with the key that also sorts last, so a file without that is known to have been cut short."""
    battles = {key: to_plain(plan.stakes[key]) | to_plain(scenario) for key, scenario in plan.battles.items()}
    return f"{to_yaml({'battles': battles})}{to_yaml({'written': list(plan.battles)})}"


def saves_marked(mark: str) -> Iterator[Path]:
    """Newest first. There are several if a battle's save was copied, or was played in two windows."""
    for path in own_saves() if mark else ():
        with suppress(OSError), path.open("rb") as file:
            # An editor may have saved it as UTF-16.
            if mark.encode() in file.read(_HEAD_BYTES).replace(b"\0", b""):
                yield path


def campaign_of(save: Save) -> Path | None:
    """The saved campaign that has this game for one of its battles."""
    for path in saved_campaigns() if save.campaign else ():
        with suppress(FileError):
            if save.campaign in read_text(path):
                return path
    return None


def battle_marked(mark: str) -> Opened | None:
    """The first of its saves to be finished, or else the last played. Raises ``FileError`` if all are damaged."""
    games, errors = [], []
    for path in saves_marked(mark):
        try:
            games.append(open_file(path))
        except FileError as error:
            errors.append(error)
    games = [opened for opened in games if opened.save.campaign == mark]
    if errors and not games:
        raise errors[0]
    return next((opened for opened in reversed(games) if opened.game.outcome), next(iter(games), None))


def caught_up(campaign: Campaign, save: Save | None = None) -> Campaign:
    """With its battle counted, if that is over in ``save`` or among the saves."""
    started = campaign.progress.started
    if started is None:
        return campaign
    if not (save and save.campaign == started.mark):
        save = None
        # A damaged save is reported when the player asks to go on with it.
        with suppress(FileError):
            opened = battle_marked(started.mark)
            save = opened.save if opened else None
    return (
        campaign.after(save.game) if save and save.game.outcome and campaign.is_battle(save.game.scenario) else campaign
    )


class CampaignFile:
    """Owns a saved campaign until ``close``. Everything that opens or writes it raises ``FileError``."""

    def __init__(self, path: Path, new: Campaign | None = None, finished: Save | None = None) -> None:
        """``finished`` is a battle that has just ended, whose own save may have failed."""
        self.path = path
        self._lock = _lock(path)
        try:
            self._stamp, self._plan_text = stamp_of(path), ""
            self.campaign = new or read_saved(path)
            current = caught_up(self.campaign, finished)
            if new or current is not self.campaign:
                self.keep(current)
        except BaseException:
            self.close()
            raise

    @classmethod
    def start(cls, campaign: Campaign) -> CampaignFile:
        folder = saved_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            sweep(folder)
        except OSError as error:
            raise _unwritable(folder, error) from None
        name = plain_stem(campaign.plan.name, "campaign")
        names = free_names(folder, f"{datetime.now():%Y-%m-%d-%H%M}-{name}", ".yaml")
        return cls(next(path for path in names if not is_in_use(path)), campaign)

    def keep(self, campaign: Campaign) -> None:
        """Make this the campaign's state, on disk first."""
        if stamp_of(self.path) not in (self._stamp, None):
            raise file_error(self.path, 1, "this campaign has been changed by something else; open it again")
        self._plan_text = self._plan_text or _plan_text(campaign.plan)
        head = to_yaml(structs.asdict(campaign.plan.heading) | {"progress": campaign.progress})
        try:
            write_whole(self.path, f"{_BANNER}{head}{self._plan_text}".encode())
        except (OSError, UnicodeError) as error:
            raise _unwritable(self.path, error) from None
        self.campaign, self._stamp = campaign, stamp_of(self.path)

    def begin(self) -> None:
        """Start the coming battle, unless it has begun."""
        if self.campaign.progress.started is None:
            self.keep(self.campaign.begin(fresh_seed(), f"b{secrets.token_hex(8)}"))

    def adopt(self, save: Save) -> None:
        """Mark a new game of ``Campaign.scenario`` as this campaign's battle."""
        progress, plan = self.campaign.progress, self.campaign.plan
        assert progress.started
        save.campaign = progress.started.mark
        save.title = f"{plan.name[:80]} {len(progress.fought) + 1}: {save.game.scenario.name[:80]}"

    def close(self) -> None:
        self._lock.release()


def delete(path: Path) -> None:
    """Its battles stay among the saves. Raises ``FileError``."""
    lock = _lock(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from None
    finally:
        lock.release()


def _lock(path: Path) -> Lock:
    try:
        return Lock(path)
    except InUse:
        raise file_error(path, 1, "this campaign is open in another window; close it there first") from None
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: Exception) -> FileError:
    return file_error(path, 1, f"it cannot be written ({cause(error)}); free some space, or allow writing there")
