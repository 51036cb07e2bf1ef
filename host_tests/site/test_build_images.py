import pytest
from playwright.sync_api import expect

from support import runtimes
from support.command import output, refusal


@pytest.fixture
def stock(tmp_path):
    def stock(board):
        (path := tmp_path / f"{board}.uf2").write_bytes(runtimes.runtime(board))
        return path

    return stock


def test_images_are_those_of_image_and_none_is_left_stale(node, visit, stock, tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "images").mkdir()
    released = ["firmware.json", "kit.css", "kit.js", "micropython.mjs", "micropython.wasm"]
    for name in [*released, "index.html", "notes.txt", "images/mine.uf2"]:
        (folder / name).write_text("old")
    (tmp_path / "words").write_text("red fox")
    output("new", "cave", cwd=tmp_path)
    given = "--phrases", tmp_path / "words", "--add", tmp_path / "cave.py"
    output("web", "-o", folder, "--runtime", stock("pico2"), "--runtime", stock("pico"), *given)
    assert not any((folder / name).exists() for name in released)

    wanted = tmp_path / "wanted.uf2"
    board = "--board", "pico2", "--runtime", stock("pico2")
    output("image", *board, "--lang", "ja", *given, "-o", wanted)
    visitor = visit(f"{folder.as_uri()}/")
    visitor.page.goto(visitor.url + "?place=teach&part=kits")
    expect(visitor.page.get_by_role("link", name="Image:")).to_have_count(4)
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Pico 2, Japanese").click()
    assert download.value.path().read_bytes() == wanted.read_bytes()
    visitor.page.get_by_role("link", name="Phrases").click()
    expect(visitor.page.locator("textarea")).to_have_value("red fox\n")

    output("web", "-o", folder)
    assert [path.name for path in (folder / "images").iterdir()] == ["mine.uf2"]
    assert (folder / "notes.txt").read_text() == "old"


def test_a_missing_or_wrong_runtime_is_named_before_anything_is_written(stock, tmp_path):
    web = "web", "-o", tmp_path / "site"
    (tmp_path / "junk.uf2").write_text("junk")
    assert "give it with --runtime" in refusal(*web, "--board", "pico2")
    assert "Add --board pico-w" in refusal(*web, "--board", "pico2", "--runtime", stock("pico-w"))
    assert "Cannot use" in refusal(*web, "--runtime", tmp_path / "junk.uf2")
    assert not (tmp_path / "site").exists()
