from kazuate.game import ask, choose, pick_number, random_number, say


def play():
    brave = yield ask("A dark cave! Do you go in?")
    if not brave:
        yield say("You go home for tea.")
        return
    shoes = yield choose("What do you wear?", ["Socks", "Boots"])
    coins = yield pick_number("How many coins?", 1, 9)
    noise = coins
    if shoes == "Boots":
        noise = noise + 3
    if noise > random_number(2, 10):
        yield say("Clink! The dragon wakes. Run!")
    else:
        yield say(f"You tiptoe out. Coins: {coins}")
