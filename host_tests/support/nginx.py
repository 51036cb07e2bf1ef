"""A real nginx on loopback, with the file types that it is installed with."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

CONFIGURATION = """
daemon off;
master_process off;
pid {scratch}/nginx.pid;
events {{}}
http {{
    include {types};
    default_type application/octet-stream;
    access_log off;
    {temporary}
    server {{ listen 127.0.0.1:{port}; root {folder}; }}
}}
"""


@contextmanager
def serving(program, folder, scratch):
    built = subprocess.run([program, "-V"], capture_output=True, text=True).stderr
    installed = Path(built.split("--conf-path=")[1].split()[0])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (path := scratch / "nginx.conf").write_text(
        CONFIGURATION.format(
            scratch=scratch,
            types=installed.with_name("mime.types"),
            temporary=" ".join(f"{kind}_temp_path {scratch};" for kind in kinds),
            port=port,
            folder=folder,
        )
    )
    with subprocess.Popen([program, "-e", os.devnull, "-c", path]) as server:
        try:
            while not (scratch / "nginx.pid").exists():  # It is written once the port is open.
                assert server.poll() is None
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()
