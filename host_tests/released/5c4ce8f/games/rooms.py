from kazuate.game import *

bag = []


def room(name, things):
    thing = yield choose(name, things)
    bag.append(thing)
    return thing


def play():
    yield from room("Kitchen", ("Pan", "Egg"))
    floor = yield from room("Lift", range(1, 4))
    price = yield pick_number("Price?", 0, 10000)
    yield say(f"{bag} {floor * price} {random_number(1, 1000)}")
    if (yield ask("またね")):
        raise SystemExit
