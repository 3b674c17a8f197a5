import pytest

import threepigs


def standing(material, walls, **options):
    house = ",".join([material] * walls)
    flags = " ".join(f"{name}={it}" for name, it in options.items())
    state = threepigs.position(
        f"chase walls={walls} {flags} straw=1 sticks=1 bricks=1 wood=a6,b5,c5 turn=2 played=23"
        f" next=huff night=5 pig.1=fast pig.2=smart house.1={house} house.2={house}"
    )
    chance = sum(odds for move, odds in state.chances() if state.play(move).is_over)
    assert state.view()["pigs"][0]["chance"] == pytest.approx(chance)
    return round(36 * chance)


@pytest.mark.parametrize("walls", range(2, 7))
def test_a_house_of_one_material_has_the_same_chance_at_every_size(walls):
    chances = [standing(it, walls, fitted=True) for it in ("straw", "sticks", "bricks")]
    assert chances == [3, 21, 35]


def test_without_the_option_two_dice_blow_as_hard_at_any_house():
    assert [standing("sticks", walls) for walls in (2, 4, 6)] == [3, 21, 35]


def test_fewer_walls_make_a_shorter_game_for_beginners():
    games = [threepigs.load("chase", walls=walls, fitted=True) for walls in (2, 4, 6)]
    played = [threepigs.simulate(it, ["level3"] * 2, 150, seed=1) for it in games]
    short, usual, long = (it.details["lengths"]["turns"]["mean"] for it in played)
    assert short < usual < long
