"""kazuate web"""

import json
import shutil
import webbrowser
from base64 import b64encode
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import click

from kazuate_tools import bundle, wasm
from kazuate_tools.commands import options
from kazuate_tools.errors import UserError
from kazuate_tools.files import whole_files

_WEB = Path(__file__).parents[1] / "web"


@click.command()
@click.option("-o", "--output", type=options.FOLDER_TO_WRITE, help="Write the site in this folder.")
@click.option("--serve", is_flag=True, help="Serve it to this computer alone, and open it.")
def web(output: Path | None, serve: bool) -> None:
    """Make a static site that runs the firmware in a browser."""
    if not (output or serve):
        raise click.UsageError("Give -o FOLDER, --serve, or both.")
    with TemporaryDirectory() as scratch:
        folder = output or Path(scratch)
        _build(folder)
        if serve:
            _serve(folder)
        else:
            click.echo(f"Wrote {folder}. Put it on any web server, or add --serve to play here.")


def _build(folder: Path) -> None:
    if (folder / "index.html").exists() and not (folder / "firmware.json").exists():
        raise UserError(f"{folder} holds another site's index.html. Choose another folder.")
    runtime = wasm.runtime()
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        path: content
        for path, content in bundle.sources().items()
        if path != bundle.MAIN and "/board/" not in path
    }
    files["browser.py"] = (_WEB / "browser.py").read_bytes()
    files["kazuate_tools/files/whole_files.py"] = Path(whole_files.__file__).read_bytes()
    encoded = {path: b64encode(content).decode() for path, content in files.items()}
    (folder / "firmware.json").write_text(json.dumps(encoded))
    for path in (*(runtime / name for name in wasm.FILES), *(_WEB / "site").iterdir()):
        shutil.copyfile(path, folder / path.name)


class _Handler(SimpleHTTPRequestHandler):
    # Windows may have other types for these, and a browser then refuses the modules.
    extensions_map = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }


def _serve(folder: Path) -> None:
    handler = partial(_Handler, directory=folder)
    try:
        # A browser keeps records by address, so this port is used whenever it is free.
        server = ThreadingHTTPServer(("127.0.0.1", 8064), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    with server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        click.echo(f"Serving {url} until Ctrl-C.")
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
