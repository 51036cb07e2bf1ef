import hashlib
import random
import ssl
import struct
import threading
import urllib.request
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import truststore
from littlefs import UserContext

from kazuate.games.backwards.phrases import FILE as PHRASES
from kazuate.storage import SETTINGS
from kazuate_tools.boards import bundle
from kazuate_tools.boards.contents import Contents
from kazuate_tools.boards.image import filesystem, runtime
from kazuate_tools.portable.errors import UserError
from support import runtimes


def used_before(size):
    """Flash with a well-worn filesystem in it, and noise where that has not reached."""
    flash = UserContext(buffer=bytearray(random.Random(1).randbytes(size)))
    old = filesystem.mount(flash)
    for number in range(size // 4096 // 2 - 20):
        old.mkdir(f"old{number}")
    return flash.buffer


@pytest.mark.parametrize("board", runtimes.FILESYSTEMS)
def test_an_image_is_well_formed_reproducible_and_mounts_over_anything(desk, tmp_path, board):
    (stock := tmp_path / "stock.uf2").write_bytes(runtimes.runtime(board))
    (phrases := tmp_path / "phrases").write_text("red fox")
    images = []
    for name in ("a.uf2", "b.uf2"):
        done = desk.run(
            "image",
            "--board",
            board,
            "--runtime",
            stock,
            "--lang",
            "ja",
            "--phrases",
            phrases,
            "-o",
            tmp_path / name,
        )
        images.append((tmp_path / name).read_bytes())
    assert "erases" in done.out
    image, again = images
    assert image == again
    if "2" in board:
        assert image[:512] == stock.read_bytes()[:512]
        image = image[512:]

    start, blocks = runtimes.FILESYSTEMS[board]
    flash, total = used_before(blocks * 4096), len(image) // 512
    assert total % 16 == 0
    for index, (address, number, count, family, data) in enumerate(
        struct.iter_unpack("<12xI4xIII256s224x", image)
    ):
        assert (number, count, family) == (index, total, runtime.BOARDS[board].family)
        assert address % 4096 == index % 16 * 256
        assert address < start + (blocks - 1) * 4096
        if address >= start:
            flash[address - start : address - start + 256] = data
    files = filesystem.contents(filesystem.mount(UserContext(buffer=flash)))
    assert files.pop("kazuate/installed.txt")
    assert files == bundle.build(source=False) | {
        SETTINGS: b'kazuate 1\n{"language": "ja"}\n',
        PHRASES: b"red fox\n",
    }


GOOD = runtimes.runtime("pico")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (runtimes.runtime("pico-w"), "it is for 'pico_w'"),
        (runtimes.runtime("pico", "v1.21.0"), "older than 1.22"),
        (runtimes.runtime("pico", "v1.25.0"), "checksum"),
        (GOOD[:-100], "whole number"),
        (GOOD[:-512], "missing"),
        (GOOD.replace(b"MicroPython", b"OtherPython"), "not MicroPython"),
        (bytes(1024), "not a UF2"),
    ],
    ids=range(7),
)
def test_a_wrong_or_damaged_runtime_is_refused(desk, tmp_path, content, cause):
    (tmp_path / "stock.uf2").write_bytes(content)
    assert (
        cause
        in desk.run(
            "image",
            "--board",
            "pico",
            "--runtime",
            tmp_path / "stock.uf2",
            "-o",
            tmp_path / "kit.uf2",
        ).err
    )
    assert not (tmp_path / "kit.uf2").exists()


def test_with_no_checksum_it_says_which_file_to_get(desk, tmp_path):
    assert (
        "download/RPI_PICO2_W/" in desk.run("image", "--board", "pico2-w", "-o", tmp_path / "k").err
    )


def test_the_download_is_checked_and_cached(tmp_path, monkeypatch):
    (served := tmp_path / "resources/firmware").mkdir(parents=True)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(runtime, "SITE", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(
        runtime, "OFFICIAL", {"pico": ("a.uf2", "v1.24.0", hashlib.sha256(GOOD).hexdigest())}
    )
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
    with pytest.raises(UserError, match="Could not download"):
        runtime.load("pico", None)
    (served / "a.uf2").write_bytes(GOOD[:-1] + b"!")
    with pytest.raises(UserError, match="wrong checksum"):
        runtime.load("pico", None)
    (served / "a.uf2").write_bytes(GOOD)
    first = Contents(source=True).image("pico", None)
    server.shutdown()
    server.server_close()
    assert Contents(source=True).image("pico", None) == first


def test_the_download_trusts_the_systems_certificates_and_says_when_they_fail(
    tmp_path, monkeypatch
):
    def fake_urlopen(url, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        assert context.check_hostname and context.verify_mode == ssl.CERT_REQUIRED
        raise ssl.SSLCertVerificationError("unknown issuer")

    monkeypatch.setattr(urllib.request, "urlopen", fake_urlopen)
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda _: tmp_path)
    with pytest.raises(UserError, match="unknown issuer.*--runtime"):
        runtime.load("pico", None)
