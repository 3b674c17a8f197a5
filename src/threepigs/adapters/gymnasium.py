"""Every game as a Gymnasium environment, for one learner against bots.

Importing this registers `threepigs/Dice-v0` and its like, which are the public names.
"""

import warnings
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from threepigs.adapters.encodings import VERSION
from threepigs.adapters.extras import needs_extra
from threepigs.engine.parts import part
from threepigs.games import GAMES

with needs_extra("gymnasium"):
    import gymnasium

    from threepigs.adapters.learner import Learner as _Learner

__all__: list[str] = []
_VECTORS = "threepigs.adapters.vector"


def _vector(
    num_envs: int = 1,
    max_episode_steps: int | None = None,
    disable_env_checker: bool | None = None,
    **arguments: Any,
) -> gymnasium.vector.VectorEnv[Any, Any, Any]:
    """It takes `gymnasium.make`'s own arguments too, as the mode "sync" does."""
    if not find_spec("numba"):
        warnings.warn(
            'The fast vector environment needs the extra "fast", so this is slow.', stacklevel=3
        )
        plain = partial(
            gymnasium.make,
            _id_of(arguments["game"]),
            max_episode_steps,
            disable_env_checker,
            **arguments,
        )
        return gymnasium.vector.SyncVectorEnv([plain] * num_envs)
    vector = import_module(f"{_VECTORS}.{arguments['game']}.environment").Vector
    made: gymnasium.vector.VectorEnv[Any, Any, Any] = vector(
        _Learner(**arguments), num_envs, max_episode_steps
    )
    return made


def _id_of(game: str) -> str:
    return f"threepigs/{game.title()}-v{VERSION}"


for _name in GAMES:
    # With no wrappers, what `gymnasium.make` returns has `action_masks` itself.
    gymnasium.register(
        _id_of(_name),
        entry_point=f"{__name__}:_Learner",
        vector_entry_point=f"{__name__}:_vector" if part(_VECTORS, _name) else None,
        kwargs={"game": _name},
        order_enforce=False,
        disable_env_checker=True,
    )
