import pytest

from firefight.server.describing import Remote


@pytest.fixture
def plain_acts(monkeypatch):
    """For tests of the envelope: an act is an order's text, and nobody is passed for."""

    def act(remote, message):
        remote.host.play(message["order"])
        return {"played": message["order"]}

    monkeypatch.setattr(Remote, "act", act)
    monkeypatch.setattr(Remote, "step", lambda remote: False)
