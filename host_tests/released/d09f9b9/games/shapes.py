from kazuate.game import draw, show


def play():
    draw.box(0, 0, 128, 64)
    draw.clear()
    draw.box(x=2, y=2, width=30, height=20)
    draw.box(5, 5, 6, 6, erase=True)
    draw.box(36, 2, 20, 20, filled=False)
    draw.pixel(x=45.9, y=10)
    draw.pixel(20, 5, erase=True)
    draw.line(x1=-10, y1=70, x2=140, y2=50)
    draw.line(2, 21, 31, 12, erase=True)
    draw.circle(x=72, y=12, radius=10)
    draw.circle(72, 12, 4, erase=True)
    draw.circle(120, 8, 12, filled=False)
    draw.text(text="Hi ねこ", x=2, y=26)
    draw.text(42, 60, 26, large=True)
    draw.picture(rows=["#.#", ".#.", "# ##"], x=100, y=30)
    while True:
        yield show()
