import pytest

SENTENCE = "Think of a number from 1 to {}.\\nKeep it secret!"
BAD = {
    "western": "language name => Français\nSettings => Réglages\n* été\nNext => \n".encode(
        "cp1252"
    ),
    "named": f"{SENTENCE} => De 1 a {{n}}\n".encode(),
    "unclosed": f"{SENTENCE} => De 1 a {{\n".encode(),
    "dotted": f"{SENTENCE} => De 1 a {{0.x}}\n".encode(),
    "wide": "Settings => Réglages\n".encode("utf-16"),
    "endless": b"Settings => " + b"x" * 300_000,
    "empty": b"",
}


@pytest.fixture
def folder(micropython, tmp_path):
    return tmp_path / "kazuate/lang"


def test_a_line_that_cannot_be_used_gives_way_to_its_english(agreed, folder):
    for name, content in BAD.items():
        (folder / f"{name}.txt").write_bytes(b"Start => Allez\n" * (name != "empty") + content)
    (folder / "marked.txt").write_text("language name => Français\r\n", encoding="utf-8-sig")
    (folder / ".hidden.txt").write_bytes(b"\0\5\x16\7")  # A Mac leaves such files.
    *kits, last = agreed(f"""
        from kazuate.ui import words
        for name in {list(BAD)}:
            settings = b'kazuate 1 {{"language": "%s"}}' % name.encode()
            kit = Player("mind", {{"kazuate-settings.txt": settings}})
            print("from 1 to 64" in kit.text, words.t("Start"), "stop" in words.phrases())
            kit.menu("Settings", "Language", "English")
            assert words.language() == "en" and "Language" in kit.text
        print(words.name_of("marked"), words.name_of("western"), len(words.languages()))
    """)
    assert kits == ["True Allez True"] * (len(BAD) - 1) + ["True Start True"]
    assert last == f"Français western {len(BAD) + 3}"


def test_sentences_too_long_for_the_screen_still_leave_a_way_to_settings(agreed, folder):
    lines = (folder / "ja.txt").read_text(encoding="utf-8").splitlines()
    wordy = [line + " mot" * 60 for line in lines if "=>" in line and len(line) > 50]
    (folder / "wordy.txt").write_text("\n".join(wordy), encoding="utf-8")
    assert agreed("""
        from kazuate.ui import words
        kit = Player("mind", {"kazuate-settings.txt": b'kazuate 1 {"language": "wordy"}'})
        print("Oops!" in kit.app.text())
        kit.type("y")
        kit.choose("Settings", "Language", "English")
        print(words.language())
    """) == ["True", "en"]
