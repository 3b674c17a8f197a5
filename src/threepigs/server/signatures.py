"""What a route takes, read from its handler's signature. `api.routes.Route` gives the scheme."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, signature
from typing import Any, NamedTuple, NotRequired, get_args, get_type_hints

from pydantic import ConfigDict, TypeAdapter, with_config

from threepigs.api.shapes import TypedDict
from threepigs.engine import Json

KEY_HEADER = "idempotency-key"
_HANDED_IN = ("on", "token", "text", "request")
# A misspelt field is refused, since ignoring it would quietly start a different game.
_STRICT = ConfigDict(strict=True, extra="forbid")


class Wanted(NamedTuple):
    names: Mapping[str, Parameter]
    address: TypeAdapter[Json]
    """The path's parts, the query and the key."""
    body: TypeAdapter[Json] | None


@cache
def wanted_by(handler: Callable[..., Any]) -> Wanted:
    names, address, body = signature(handler).parameters, dict[str, Any](), dict[str, Any]()
    for name, it in names.items():
        if it.kind == it.VAR_KEYWORD:
            fields = get_type_hints(get_args(it.annotation)[0], include_extras=True)
            body |= {field: NotRequired[kind] for field, kind in fields.items()}
        elif name not in _HANDED_IN:
            kind = it.annotation if it.default is it.empty else NotRequired[it.annotation]
            (body if it.kind == it.KEYWORD_ONLY else address)[name] = kind
    title = handler.__name__.title().replace("_", "")
    return Wanted(
        names,
        _checker(f"{title}Address", address, ConfigDict()),
        _checker(f"{title}Body", body, _STRICT) if body else None,
    )


def _checker(name: str, fields: Json, config: ConfigDict) -> TypeAdapter[Json]:
    make: Any = TypedDict
    return TypeAdapter(with_config(config)(make(name, fields)))
