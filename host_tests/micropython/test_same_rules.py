def test_reversals_and_puzzles_agree(agreed):
    lines = agreed("""
        from kazuate.rules import puzzles
        from kazuate.rules.reversal import UNITS, Rule
        from kazuate.ui import words
        for _ in range(600):
            kinds = [max(0, random_below(7) - 3) for _ in range(random_below(20) + 1)]
            unit, start = UNITS[random_below(6)], random_below(len(kinds)) + 1
            hold = 0 if unit == "line-order" else random_below(4)
            rule = Rule(
                unit, hold_spaces=hold & 1 == 1, hold_punctuation=hold > 1, start=start,
                end=start + random_below(len(kinds) - start + 1),
                from_first=unit == "snake" and random_below(2) == 1,
            )
            print(rule.order(kinds))
        for language in words.languages():
            words.use(language)
            phrases = words.phrases()
            for _ in range(150):
                puzzle = puzzles.make(phrases, puzzles.RULES, random_below)
                print(" ".join(puzzle.readings()[0] + puzzle.rules(7)[0]), puzzle.after)
    """)
    assert len(set(lines)) > 400


def test_dice_scores_agree_up_to_the_most_rolls(agreed):
    lines = agreed("""
        from kazuate.rules import dice
        for rolls in (1, 10, 333, 10_000):
            counts = dice.tally([])
            dice.roll(counts, rolls, random_below)
            print(dice.score(dice.THEORY, counts), dice.chase(counts))
    """)
    assert len(lines) == 4
