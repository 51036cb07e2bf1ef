# Jump over rocks, duck under bats, and catch stars.
from kazuate.game import beep, draw, overlap, random_number, recall, remember, say, show, wait

GROUND = 58
OWL = [
    "##.....##",
    "#########",
    "##..#..##",
    "##.##.###",
    "####.####",
    "#########",
    "#.#####.#",
    "#.#####.#",
    ".#######.",
]
FEET = [[".#...##..", "##......."], ["..##..#..", "......##."]]
DUCKING = ["#.........#", "###########", "####..#..##", "###########", ".#########.", "..#....#..."]
ROCK = ["..###...", ".#####..", ".####.#.", "#####.##", "########", "##.#####", "########"]
BAT = [
    ["#.........#", "###.#.#.###", ".#########.", "..#.###.#..", ".....#....."],
    ["....#.#....", "..#######..", ".#########.", "###.###.###", "#....#....#"],
]
STAR = ["...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."]


def new_thing(score):
    # Its kind, and its box: x, y, width and height.
    luck = random_number(1, 6)
    if luck == 1:
        return "star", [128, GROUND - 34, 7, 7]
    if luck <= 3 and score >= 3:
        return "bat", [128, GROUND - 13, 11, 5]
    if luck == 4 and score >= 8:
        return "rocks", [128, GROUND - 7, 16, 7]
    return "rock", [128, GROUND - 7, 8, 7]


def draw_thing(kind, x, y, beat):
    if kind == "star":
        draw.picture(STAR, x, y + beat)
    elif kind == "bat":
        draw.picture(BAT[beat], x, y)
    else:
        draw.picture(ROCK, x, y)
    if kind == "rocks":
        draw.picture(ROCK, x + 8, y)


def run():
    height = rise = score = frame = 0
    things = []
    gap = 20
    ducking = False
    while True:
        frame = frame + 1
        beat = frame // 4 % 2
        speed = min(2 + score // 5 * 0.25, 4.5)
        gap = gap - 1
        if gap == 0:
            things.append(new_thing(score))
            gap = random_number(28, 48)

        draw.clear()
        draw.text(score, 2, 0, large=True)
        draw.line(0, GROUND, 127, GROUND)
        if ducking:
            draw.picture(DUCKING, 14, GROUND - 6)
            me = (15, GROUND - 6, 8, 6)
        else:
            draw.picture(OWL + FEET[beat], 14, GROUND - 11 - height)
            me = (16, GROUND - 11 - height, 5, 10)  # A little thinner than it looks, to be kind.
        hit = False
        for kind, box in list(things):
            box[0] = box[0] - speed
            draw_thing(kind, box[0], box[1], beat)
            if kind == "star" and overlap(me, box):
                score = score + 3
                beep("E6 B6", 60)
                things.remove((kind, box))
            elif overlap(me, box):
                hit = True
            elif box[0] < -box[2]:
                score = score + (kind != "star")
                things.remove((kind, box))
        if hit:
            draw.circle(18, me[1] + 5, 10, filled=False)
            beep("G4 E4 C4", 80)
            return score

        buttons = yield show()
        if buttons.right_pressed and height == 0:
            rise = 4
            beep(880, 40)
        # Holding the button makes the jump higher. Ducking brings you down fast.
        rise = rise - (1 if buttons.left else 0.3125 if buttons.right else 0.4375)
        height = max(0, height + rise)
        ducking = buttons.left and height == 0


def one_go():
    score = yield from run()
    is_best = score > recall("best", 0)
    if is_best:
        remember("best", score)
    yield wait(800)
    if is_best:
        beep("C6 E6 G6 C7 - G6 C7", 80)
    return score, recall("best", 0)


def play():
    yield say("Right jumps. Hold it to go higher. Left ducks.")
    while True:
        score, best = yield from one_go()
        yield say(f"Score: {score}\nBest: {best}")
