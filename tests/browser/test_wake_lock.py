"""The screen stays on while a game is in play, and only then."""

import pytest

PAIR = [{"name": "Ana"}, {"name": "Ben"}]

STAND_IN = """{
  const locks = [];
  window.held = () => locks.filter((lock) => !lock.released).length;
  window.asked = 0;
  navigator.wakeLock.request = async () => {
    asked++;
    await window.delay;
    if (window.refusing || document.hidden) throw new DOMException("No", "NotAllowedError");
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  };
  window.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    if (value) for (const lock of locks) lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""
GO_HOME = "fromApp('shell/router.js').then((router) => router.go('/'))"


@pytest.fixture
def device(device):
    device.context.add_init_script(STAND_IN)
    return device


def test_one_lock_is_held_from_the_first_move_to_the_ending_and_none_in_a_replay(device):
    device.sit_at_new("race", PAIR, options={"track": "MstbGstb"})
    assert device.page.evaluate("held()") == 1
    device.follow_the_hand()
    assert device.page.evaluate("[asked, held()]") == [1, 0]
    device.visit(f"/shelf/{device.table}", ".board")
    assert device.page.evaluate("asked") == 0


def test_it_is_taken_again_on_coming_back_but_not_after_leaving_the_table(device):
    device.sit_at_new("race", PAIR)
    device.page.evaluate("setHidden(true), setHidden(false)")
    assert device.page.evaluate("[asked, held()]") == [2, 1]
    device.page.evaluate(GO_HOME)
    assert device.page.evaluate("held()") == 0
    device.page.evaluate("setHidden(true), setHidden(false)")
    assert device.page.evaluate("[asked, held()]") == [2, 0]


def test_a_refused_lock_is_asked_for_again_at_a_tap(device):
    device.context.add_init_script("window.refusing = true")
    device.sit_at_new("race", PAIR)
    assert device.page.evaluate("[asked, held()]") == [1, 0]
    device.page.evaluate("refusing = false")
    device.play("roll")
    assert device.page.evaluate("held()") == 1


def test_a_lock_that_comes_after_the_table_was_left_is_given_back(device):
    device.context.add_init_script("window.delay = new Promise((done) => { window.grant = done })")
    device.sit_at_new("race", PAIR)
    device.page.evaluate(GO_HOME)
    device.page.evaluate("grant()")
    assert device.page.evaluate("[asked, held()]") == [1, 0]
