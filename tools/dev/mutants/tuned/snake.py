from kazuate.game import draw, random_number, say, show

CELL = 8
TURNS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def new_apple(body):
    while True:
        spot = (random_number(0, 128 // CELL - 1), random_number(0, 7))
        if spot not in body:
            return spot


def paint(body, apple):
    draw.clear()
    for part in body:
        draw.box(part[0] * CELL, part[1] * CELL, CELL - 1, CELL - 1)
    draw.circle(apple[0] * CELL + 3, apple[1] * CELL + 3, 3, filled=False)


def play():
    body = [(4, 4), (3, 4), (2, 4)]
    facing = 0
    apple = (5, 4)
    alive = True
    while alive:
        paint(body, apple)
        for tick in range(2):
            buttons = yield show()
            if buttons.left_pressed:
                facing = (facing - 1) % len(TURNS)
            if buttons.right_pressed:
                facing = (facing + 1) % len(TURNS)
        dx, dy = TURNS[facing]
        head = (body[0][0] + dx, body[0][1] + dy)
        if head in body or not (0 <= head[0] < 16 and 0 <= head[1] < 8):
            alive = False
        body.insert(0, head)
        if head == apple:
            apple = new_apple(body)
        else:
            body.pop()
    yield say('Length: ' + str(len(body)))
