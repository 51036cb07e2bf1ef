import pytest

from support.moves import run_and_jump
from support.player import Player


@pytest.mark.parametrize("seed", range(3))
def test_good_play_scores_and_the_best_is_kept_when_it_is_earned(seed):
    player = Player("jump", seed=seed)
    player.begin("Start")
    run_and_jump(player, 20_000)
    while player.app.live and player.app.screen.polling:
        player.step()
    player.wait(50)
    best = player.saved()["jump"]["best"]
    assert best >= 10

    idler = Player("jump", seed=seed, files=player.files)
    idler.begin("Start")
    idler.wait(15_000)
    assert f"Score: 0\nBest: {best}" in idler.text
