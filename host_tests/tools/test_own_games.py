from support.command import output, refusal
from support.fake_board import FakeBoard


def test_new_writes_a_game_that_plays_and_is_in_the_menu(tmp_path):
    output("new", "lucky_dip", cwd=tmp_path)
    text = output("play", "--add", "lucky_dip.py", stdin="yym", cwd=tmp_path)
    assert "Your guess?" in text and "> Lucky dip" in text
    assert "already" in refusal("new", "lucky_dip.py", cwd=tmp_path)
    assert "cannot name" in refusal("new", "../up", cwd=tmp_path)


def test_flash_installs_source_and_never_loses_an_edit_made_on_the_board(desk, tmp_path):
    board, game = FakeBoard(), tmp_path / "cave.py"
    desk.boards["A"] = board

    def games():
        return {
            path[9:]: content
            for path, content in board.files.items()
            if "cave" in path and ".sha" not in path
        }

    for version in (b"a = 1", b"a = 2"):
        game.write_bytes(version)
        desk.run("flash", "--add", game)
        assert games() == {"cave.py": version}
    board.files["my_games/cave.py"] = b"edited"
    desk.run("flash", "--reset-records")
    assert games() == {"cave.py": b"edited"}
    assert "is now my_games/cave.py.backup-1" in desk.run("flash", "--add", game).out
    assert games() == {"cave.py": b"a = 2", "cave.py.backup-1": b"edited"}


def test_flash_refuses_a_syntax_error_before_touching_the_board(desk, tmp_path):
    (tmp_path / "cave.py").write_text("a = 1\nif a\n  pass\n")
    board = desk.boards["A"] = FakeBoard()
    assert "cave.py, line 2" in desk.run("flash", "--add", tmp_path / "cave.py").err
    assert board.commands == 0
