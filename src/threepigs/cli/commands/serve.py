"""`threepigs serve`."""

import errno
import socket
import sys
from contextlib import suppress
from functools import partial
from ipaddress import ip_network
from threading import Thread
from typing import Annotated

import typer

from threepigs.cli.commands.backup import repair, repair_advice
from threepigs.cli.database_flags import DatabaseUrl, data_dir
from threepigs.cli.errors import Mistake, cause
from threepigs.engine.words import quoted


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="The port, instead of a free one."),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let in other devices on this network.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy or tunnel that leads here."),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="Believe this address or network's X-Forwarded-For."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, as in tables_per_hour=50."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Offer these installed bots at tables."),
    ] = None,
    db: DatabaseUrl = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Start the server and open the games in your browser."""
    import webbrowser

    from threepigs.server import addresses, create_app, listening, qr, tuning
    from threepigs.server.limits import Limits
    from threepigs.tables.errors import CannotOpen, Conflict
    from threepigs.tables.sql.sqlite import NeedsRepair

    limits, proxies = Limits.read(limit or ()), [_network(it) for it in trust_proxy or ()]

    async def announce() -> None:
        print(f"The Three Little Pigs are at {await listening.owner_url(app, url)}")
        if address := app.state.site.address:
            print(f"Other devices can join at {address}")
            qr.show_in_terminal(address)
        print(f"Games are saved in {app.state.hosting.database.name}")
        print("Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            # A code of its own leaves the printed one good for a second browser.
            address = await listening.owner_url(app, url)
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    create = partial(
        create_app,
        data_dir(),
        db,
        public_url=public_url,
        hosts=[host],
        proxies=proxies,
        limits=limits,
        bots=[] if bots is None else bots.split(","),
    )
    with _listener(host, port) as listener:
        url = addresses.url_of(listener)
        try:
            try:
                app = create()
            except NeedsRepair as broken:
                if not _agrees(f"{repair_advice(broken, db)}\nRepair it now?"):
                    raise Mistake(repair_advice(broken, db)) from None
                repair(db)
                app = create()
            server = listening.Server(app, listener, announce, lan=lan)
        except (CannotOpen, Conflict) as error:
            raise Mistake(str(error)) from None
        with suppress(KeyboardInterrupt), tuning.tuned():
            server.run()


def _agrees(question: str) -> bool:
    with suppress(typer.Abort):
        return sys.stdin.isatty() and typer.confirm(question, True)
    return False


def _network(typed: str) -> str:
    try:
        return str(ip_network(typed, strict=False))
    except ValueError:
        advice = "give an IP address, or a network such as 10.0.0.0/24"
        raise Mistake(f"Cannot trust {quoted(typed)} as a proxy; {advice}.") from None


def _listener(host: str, port: int | None) -> socket.socket:
    from threepigs.server.addresses import listen

    try:
        return listen(host, port)
    except UnicodeError:
        raise Mistake(f"Cannot listen on {quoted(host)}: it is not a host name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "choose another, or leave out --port to get a free one"
            raise Mistake(f"Port {port} is already in use; {advice}.") from None
        where = quoted(host) if port is None else f"port {port} of {quoted(host)}"
        raise Mistake(f"Cannot listen on {where}: {cause(error)}.") from None
