from kazuate.game import clock, draw, overlap, say, show, wait


def play():
    x, held, taps = 0, set(), ""
    while not overlap(box=(x, 0, 10, 10), other=(30, 5, 10, 10)):
        draw.clear()
        draw.text(f"At {x}", x, 20)
        buttons = yield show()
        if buttons.left:
            held.add("left")
        if buttons.right:
            held.add("right")
        if buttons.left_pressed:
            x, taps = x - 10, taps + "L"
        if buttons.right_pressed:
            x, taps = x + 10, taps + "R"
    before = clock()
    yield wait(ms=2000)
    yield say(f"{taps} {sorted(held)} {round((clock() - before) / 1000)} s")
