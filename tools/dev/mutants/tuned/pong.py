from kazuate.game import *

WIDTH = 128
BAT = 20
best = 0


class Ball:
    def __init__(self):
        self.x = random_number(20, 100)
        self.y = 30
        self.dx = 2
        self.dy = 2

    def move(self):
        self.x += self.dx
        self.y += self.dy
        if self.x < 0 or self.x > WIDTH - 3:
            self.dx = -self.dx
        if self.y < 0:
            self.dy = abs(self.dy)

    def box(self):
        return (self.x, self.y, 3, 3)


def countdown(start):
    for number in range(start, 0, -1):
        draw.clear()
        draw.text(number, WIDTH // 2, 24, large=True)
        yield wait(300)


def play():
    global best
    lives = 2
    hits = 0
    paddle = 50
    while lives > 0:
        yield from countdown(2)
        ball = Ball()
        while ball.y < 64:
            ball.move()
            if overlap(ball.box(), (paddle, 60, BAT, 4)):
                ball.dy = -2
                hits += 1
            draw.clear()
            draw.box(paddle, 60, BAT, 4)
            draw.circle(ball.x, ball.y, 2)
            keys = yield show()
            if keys.left:
                paddle = max(paddle - 3, 0)
            elif keys.right:
                paddle = min(paddle + 3, WIDTH - BAT)
        lives -= 1
    if hits > best:
        best = hits
    yield say(f"Hits: {hits}  Best: {best}")
