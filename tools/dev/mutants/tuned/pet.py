import random

from kazuate.game import ask, choose, say

FOODS = {"Fish": 3, "Apple": 1, "Cake": 5}


class Pet:
    def __init__(self, name):
        self.name = name
        self.hunger = 5
        self.tricks = []

    def mood(self):
        if self.hunger > 7:
            return "cross"
        return "happy"

    def feed(self, food):
        self.hunger = max(0, self.hunger - FOODS[food])
        yield say(f"{self.name} eats the {food}.")

    def learn(self):
        trick = random.choice(["sit", "roll", "beg"])
        if trick not in self.tricks:
            self.tricks.append(trick)
        self.hunger += 2
        yield say(f"Tricks: {len(self.tricks)}")


def play():
    pet = Pet("Mochi")
    days = 0
    while pet.hunger < 12:
        days += 1
        job = yield choose(f"{pet.name} is {pet.mood()}", ["Feed", "Teach"])
        if job == "Feed":
            food = yield choose("Which food?", list(FOODS))
            yield from pet.feed(food)
        else:
            yield from pet.learn()
        if days % 5 == 0 and (yield ask("Stop now?")):
            break
    yield say("Days: " + str(days))
