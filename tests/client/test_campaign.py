import pytest

from firefight.campaign.keeping import CampaignFile, read_saved, saved_campaigns
from firefight.campaign.state import Seating
from firefight.client.campaign.route import _fitted_name
from firefight.client.campaign.scene import CampaignScene, open_campaign
from firefight.client.play.scene import PlayScene
from firefight.engine.words import Side
from firefight.files.folders import own_saves
from firefight.ladder.book import Ladder
from firefight.training.gradebook import Gradebook
from tests.campaign.support import US_WINS, fight, member, saved_battle, small, write

pytestmark = pytest.mark.usefixtures("unpainted_widgets")


def show(window, campaign):
    file = CampaignFile.start(campaign)
    file.close()
    open_campaign(window.app, file.path)
    window.settle()


def test_from_the_menu_through_a_rated_battle_to_the_next(window, home, monkeypatch):
    monkeypatch.setattr("firefight.client.campaign.picker.campaign_files", lambda: [write(home)])
    for name in ("North", "South"):
        Gradebook().enrol(name)
    window.press("a", "return")
    for key, name in (("u", "North"), ("r", "South")):
        window.press(key)
        window.click_button(name)
    window.press("1", "return")
    assert isinstance(window.scene, PlayScene)
    window.app.home()
    window.press("c")
    for order in US_WINS:
        window.play.table.host.play(order)
    window.settle()
    assert not any("Rematch" in label for label in window.labels())
    assert read_saved(saved_campaigns()[0]).coming == "north"
    assert len(Ladder().season().games) == 1
    window.press("return", "r")
    window.click_button("Replace")
    window.press("return", "left", "w")
    assert window.scene.record.outcome.winner is Side.US
    window.press("escape", "return")
    assert sorted(window.game.state.units) == ["A1", "A2", "A4", "R1", "T1"]


def test_the_screen_is_the_same_whatever_the_other_side_has_bought(window, tmp_path):
    won = fight(small(tmp_path), *US_WINS)
    for seating in (Seating(), Seating(computers={Side.USSR: "recruit"})):
        pictures = []
        for campaign in (won.seated(seating), won.seated(seating).with_job(member(won, "B1"), "replace", False)):
            show(window, campaign)
            pictures.append(window.pixels())
        assert pictures[0] == pictures[1]
    assert window.labels().count("Refit") == 1
    show(window, won)
    window.press("r")
    assert window.scene.title == "In private"


def test_a_battle_whose_save_is_gone_is_begun_again_only_when_asked(window, tmp_path):
    file = CampaignFile.start(small(tmp_path))
    save, path = saved_battle(file, "pass")
    file.close()
    path.unlink()
    open_campaign(window.app, file.path)
    window.press("return", "escape")
    assert isinstance(window.scene, CampaignScene) and not own_saves()
    window.press("return", "b")
    assert window.game.scenario == save.game.scenario


def test_a_name_too_long_for_its_card_takes_two_lines(window):
    px, name = window.scene.px, "The Road to Wernau"
    width = px.font(12, bold=True).size(name)[0] - 1
    assert _fitted_name(px, name, width, two_lines=True)[1] == ["The Road to", "Wernau"]


def test_players_opens_on_the_computers_side_and_level(window, tmp_path):
    show(window, fight(small(tmp_path), *US_WINS).seated(Seating(computers={Side.US: "elite"})))
    window.press("p", "2")
    assert read_saved(saved_campaigns()[0]).progress.seating.computers == {Side.US: "elite"}


def test_the_question_does_not_promise_one_kind_of_secrecy_for_every_battle(window):
    window.press("a", "return")
    assert window.scene._offers()[1].text.endswith("Some battles hide units.")
