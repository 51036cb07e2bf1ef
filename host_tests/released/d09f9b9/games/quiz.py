from kazuate.game import ask, choose, no_going_back, pick_number, random_number, say


def play():
    secret = random_number(low=1, high=1000)
    yield say(text="Welcome to the quiz")
    pet = yield choose(title="Which of these would you take to the moon?", choices=["Cat", "ふくろう", 3])
    legs = yield pick_number(title="How many legs?", low=2, high=12)
    sure = yield ask(text="Are you sure?")
    no_going_back()
    yield say(f"{pet} {legs} {sure} {secret} {random_number(1, 6)}")
    if (yield ask("Stop here?")):
        quit()
    yield say("Not stopped")
