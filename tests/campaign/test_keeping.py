import shutil
from pathlib import Path

import pytest
import yaml

from firefight.campaign import keeping
from firefight.campaign.keeping import CampaignFile, battle_marked, campaign_of, read_saved, saved_campaigns
from firefight.campaign.wording import status
from firefight.engine.words import Audience, Side
from firefight.files.errors import FileError
from firefight.seat.record import Record
from tests.campaign.support import SMALL, US_WINS, on_disk, played, saved_battle, small

FIXTURE = Path(__file__).parents[1] / "fixtures/campaign"


@pytest.fixture
def file(tmp_path):
    file = CampaignFile.start(small(tmp_path))
    (tmp_path / "small.yaml").unlink()
    yield file
    file.close()


def reopened(file):
    file.close()
    again = CampaignFile(file.path)
    again.close()
    return again.campaign


def test_a_battle_that_ended_while_the_campaign_was_shut_is_counted_once(file):
    save, path = saved_battle(file, *US_WINS)
    shutil.copy(path, path.with_name("copy.yaml"))
    counted = reopened(file)
    assert counted == file.campaign.after(save.game) == reopened(file) == read_saved(file.path)
    assert campaign_of(save) == file.path
    assert battle_marked(counted.progress.fought[0].mark).game.outcome == save.game.outcome


def test_a_take_over_on_the_same_dice_does_not_count(file):
    save, path = saved_battle(file, *US_WINS[:2])
    other = Record(save).take_over(1, save.game.scenario.options, fresh_dice=False)
    other.game.play("concede")
    on_disk(other)
    path.rename(path.with_name("renamed.yaml"))
    campaign = reopened(file)
    assert campaign.progress.fought == ()
    assert battle_marked(campaign.progress.started.mark).path.name == "renamed.yaml"


def test_a_battle_whose_save_is_lost_begins_again_as_it_did(file):
    save, path = saved_battle(file, *US_WINS[:2])
    path.unlink()
    assert played(reopened(file), *US_WINS[:2]).entries == save.game.entries


def test_a_write_that_fails_changes_nothing_and_the_battle_counts_later(file, monkeypatch):
    saved_battle(file, *US_WINS)
    before = file.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
        with pytest.raises(FileError, match="no space left"):
            reopened(file)
    assert file.path.read_bytes() == before
    assert reopened(file).score(Side.US) == 1


def test_two_windows_never_write_over_one_another(file):
    for use in (CampaignFile, keeping.delete):
        with pytest.raises(FileError, match="open in another window"):
            use(file.path)
    file.path.write_text(file.path.read_text("utf-8") + "\n", "utf-8")
    with pytest.raises(FileError, match="changed by something else"):
        file.begin()
    assert file.campaign.progress.started is None


def test_a_file_that_is_cut_short_or_changed_is_refused_and_left_alone(file):
    saved_battle(file, *US_WINS)
    reopened(file)
    text = file.path.read_text("utf-8")
    cuts = [text[:end] for end in (70, 300, len(text) // 2, text.rindex("written"), len(text) - 3)]
    changes = [("battle: first", "battle: north"), ("id: B1", "id: B9"), ("reserve: {us: 1", "reserve: {us: 0")]
    for damaged in (*cuts, *(text.replace(old, new, 1) for old, new in changes)):
        file.path.write_text(damaged, "utf-8")
        with pytest.raises(FileError, match=r"(damaged|cut short).*restore it from a copy"):
            CampaignFile(file.path)
        assert file.path.read_text("utf-8") == damaged


def test_it_survives_a_tool_that_sorts_its_keys(tmp_path):
    text = SMALL.replace("  first:", "  zeroth:")
    file = CampaignFile.start(small(tmp_path, text))
    file.path.write_text(yaml.dump(yaml.load(file.path.read_text(), yaml.CSafeLoader), Dumper=yaml.CDumper), "utf-16")
    assert reopened(file).coming == "zeroth"


def test_the_first_release_of_a_saved_campaign_opens_and_goes_on(home):
    shutil.copytree(FIXTURE, home / "saves")
    file = CampaignFile(saved_campaigns()[0])
    assert "\n".join(status(file.campaign, Audience.UMPIRE)) == (FIXTURE / "status.txt").read_text("utf-8").strip()
    game = battle_marked(file.campaign.progress.started.mark).game
    game.play("concede")
    assert len(file.campaign.after(game).progress.fought) == 3
    file.close()
