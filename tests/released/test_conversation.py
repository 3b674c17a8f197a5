import json
from pathlib import Path

from tests.released.comparing import lost
from tests.released.conversation import conversation

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "conversation-1.json").read_bytes())


def test_every_route_and_socket_message_is_answered_as_it_was_released():
    assert lost(RELEASED, conversation()) == []
