from kazuate.game import draw, show


def play():
    for at, name in enumerate(["owl", "happy", "puzzled", "dice", "hat", "star"]):
        draw.picture(name, at % 4 * 32, at // 4 * 36 - 4)
    while True:
        yield show()
