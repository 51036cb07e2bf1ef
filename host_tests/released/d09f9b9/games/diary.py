from kazuate.game import ask, recall, remember, say


def play():
    visits = recall("visits", 0)
    yield say(f"Visits: {visits} {recall(name='bag')}")
    yield say(f"{recall('pet', default='no pet')} {recall('nothing', 'unset')}")
    if (yield ask("Write in it?")):
        remember("visits", visits + 1)
        remember(name="bag", value=("key", -2, 1.5, [True]))
        remember("pet", {"name": "ふくろう"})
        remember("nothing", None)
        yield say("Written")
