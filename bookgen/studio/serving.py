"""Start the studio on this computer alone, and stop it tidily."""

import logging
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from waitress.server import create_server

from bookgen.core.errors import BookgenError
from bookgen.studio.app import app_for
from bookgen.studio.crew import Studio
from bookgen.studio.uploads import MOST_BYTES

_LOOPBACK = "127.0.0.1"
_THREADS = 12  # most of them only wait for a worker


def serve(folder: Path, port: int, opens_browser: bool, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. The address holds a token that is new at each start."""
    if folder.exists() and not folder.is_dir():
        raise BookgenError(f"{folder} is a file. Give the folder that the studio is to keep its work in.")
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        raise BookgenError(f"port {port} is in use, or is not allowed. `port=0` takes any free one.", "port") from None
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    folder.mkdir(parents=True, exist_ok=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request has to wait
    with listener, closing(Studio(folder.resolve())) as studio:
        app, address = app_for(studio, token, port), f"http://{_LOOPBACK}:{port}/{token}/"
        server = create_server(app, sockets=[listener], threads=_THREADS, max_request_body_size=MOST_BYTES + 1)
        announce(address)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
