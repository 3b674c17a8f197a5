"""Every game as a Gymnasium environment, for one learner against bots.

Importing this registers `threepigs/Dice-v0` and its like, which are the public names.
"""

import warnings
from importlib.util import find_spec
from typing import Any

from threepigs.adapters.encodings import VERSION
from threepigs.adapters.extras import needs_extra
from threepigs.games import GAMES

with needs_extra("gymnasium"):
    import gymnasium

    from threepigs.adapters.learner import Learner as _Learner

__all__: list[str] = []


def _dice_vector(num_envs: int = 1, **arguments: Any) -> gymnasium.vector.VectorEnv[Any, Any, Any]:
    if find_spec("numba"):
        from threepigs.adapters.vector.environment import DiceVector

        return DiceVector(_Learner(**arguments), num_envs)
    warnings.warn(
        'The fast vector environment needs the extra "fast", so this is slow.', stacklevel=3
    )
    return gymnasium.vector.SyncVectorEnv([lambda: _Learner(**arguments)] * num_envs)


_VECTORS = {"dice": f"{__name__}:{_dice_vector.__name__}"}

for _name in GAMES:
    # With no wrappers, what `gymnasium.make` returns has `action_masks` itself.
    gymnasium.register(
        f"threepigs/{_name.title()}-v{VERSION}",
        entry_point=f"{__name__}:_Learner",
        vector_entry_point=_VECTORS.get(_name),
        kwargs={"game": _name},
        order_enforce=False,
        disable_env_checker=True,
    )
