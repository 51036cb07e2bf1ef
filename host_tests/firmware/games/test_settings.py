from kazuate_tools.fakes.panel import lit
from support.player import Full, Player


def change(player, *labels):
    player.type("m")
    for label in ("Settings", *labels):
        player.choose(label)


def test_each_setting_acts_at_once_and_survives_power_off():
    player = Player()
    medium = player.panel.contrast
    change(player, "Numbers", "1-16")
    change(player, "Brightness", "Bright")
    assert player.panel.contrast > medium
    change(player, "Turn picture", "Turned over")
    upright, shown = player.app.canvas.frame, player.frame
    assert all(
        lit(shown, x, y) == lit(upright, 127 - x, 63 - y) for x in range(128) for y in range(64)
    )
    change(player, "Language", "にほんご")
    assert "せってい" in player.text

    again = Player(files=player.files)
    assert "1から 16の" in again.text
    assert again.panel.contrast > medium
    assert again.frame != again.app.canvas.frame


def test_erasing_asks_first_and_keeps_the_settings():
    player = Player(settings={"size": 8})
    player.app.kit.records.set(best_streak=3)
    for key, best in (("n", 3), ("b", 3), ("y", 0)):
        change(player, "Erase records")
        player.type(key)
        kit = Player(files=player.files).app.kit
        assert (kit.records["best_streak"], kit.settings["size"]) == (best, 8)


def test_with_the_flash_full_it_says_so_and_plays_on():
    player = Player(files=Full())
    change(player, "Numbers", "1-8")
    assert "could not save" in player.text
    player.type("m")
    player.choose("Mind reader")
    assert "1 to 8." in player.text


def test_a_language_that_is_gone_falls_back_to_english():
    assert "Mind reader" in Player(settings={"language": "xx"}).text
