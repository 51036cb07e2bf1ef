# An adventure, with two spaces for each indent.
import random
from kazuate.game import ask, choose, pick_number, say

ROOMS = {
  "hall": {"text": "A cold hall.", "doors": ["tower", "cellar"]},
  "tower": {"text": "It's windy up here.", "doors": ["hall"]},
  "cellar": {"text": "A troll!", "doors": ["hall", "tower"]},
}
bag = []


def fight(health, enemy):
  strength = random.randint(2, 6)
  while strength > 0 and health > 0:
    blow = yield pick_number(f"Hit the {enemy}", 1, 3)
    strength = strength - blow
    if random.randint(1, 2) == 1:
      health = health - 1
      yield say("Ouch!")
  return health


def search(place):
  if place == "tower" and "key" not in bag:
    if (yield ask("Take the key?")):
      bag.append("key")
  elif len(bag) > 0:
    yield say("You have: " + ", ".join(bag))


def play():
  place = "hall"
  health = 4
  visits = {}
  for turn in range(8):
    room = ROOMS[place]
    visits[place] = visits.get(place, 0) + 1
    yield say(room["text"])
    if place == "cellar":
      health = yield from fight(health, "troll")
    else:
      yield from search(place)
    if health <= 0:
      yield say("You faint.")
      return
    place = yield choose("Where now?", room["doors"])
  average = sum(visits.values()) / len(visits)
  yield say(f"Visits to each room: {round(average, 1)}")
