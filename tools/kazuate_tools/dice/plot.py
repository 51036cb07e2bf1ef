"""A class's ranges as a picture."""

import io

from matplotlib.figure import Figure

from kazuate.rules.experiment import Findings
from kazuate_tools.dice.classroom import expected_gap


def png(findings: Findings, names: dict[str, str]) -> bytes:
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    for index, (kind, name) in enumerate(names.items()):
        label = name
        for place, rolls in enumerate(findings.rolls):
            if gaps := [gap / 10 for gap in findings.gaps(rolls, kind)]:
                x = place + (index - 1.5) * 0.18
                axes.vlines(x, gaps[0], gaps[-1], f"C{index}", linewidth=12, alpha=0.35)
                axes.plot(
                    [x] * len(gaps),
                    gaps,
                    "os^D"[index],
                    color=f"C{index}",
                    markersize=4,
                    label=label,
                )
                label = ""
    places = range(len(findings.rolls))
    expected = [expected_gap(rolls) for rolls in findings.rolls]
    axes.hlines(
        expected,
        [x - 0.4 for x in places],
        [x + 0.4 for x in places],
        "black",
        "dashed",
        label="C, expected",
    )
    axes.set_xticks(places, [f"{rolls:,}" for rolls in findings.rolls])
    axes.set(
        xlabel="Rolls in a trial",
        ylabel="Gap (0 is perfect)",
        ylim=(0, None),
        title="Each trial's gap",
    )
    figure.legend(loc="outside right upper")
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=150)
    return picture.getvalue()
