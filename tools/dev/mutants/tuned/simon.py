from kazuate import game

SIDES = ["left", "right"]


def flash(side, ms=200):
    game.draw.clear()
    x = SIDES.index(side) * 64
    game.draw.box(x, 16, 64, 32)
    yield game.wait(ms)
    game.draw.clear()
    yield game.wait(ms // 2)


def next_press():
    while True:
        pad = yield game.show()
        if pad.left_pressed:
            return SIDES[0]
        if pad.right_pressed:
            return SIDES[1]


def play():
    pattern = []
    correct = True
    while correct:
        pattern.append(SIDES[game.random_number(0, 1)])
        for side in pattern:
            yield from flash(side)
        position = 0
        while correct and position < len(pattern):
            pressed = yield from next_press()
            correct = pressed == pattern[position]
            position += 1
    scores = game.recall("scores", []) + [len(pattern) - 1]
    game.remember("scores", scores[-5:])
    words = [str(score) for score in scores[-5:]]
    yield game.say("Last goes: " + " ".join(words))
