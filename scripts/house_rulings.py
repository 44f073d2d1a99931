"""Write docs/house-rulings.md from the rulebook."""

from pathlib import Path

from cardsets.schema import TITLES
from referee import games

PAGE = Path(__file__).resolve().parent.parent / "docs" / "house-rulings.md"
OPENING = """\
# House rulings

Where the published rules are silent or unclear, the referee follows a ruling of its own, and says
"house ruling" wherever it cites one. A table picks an option with `referee new ... --rule K=V`;
the first value is the default. What the rules name and never define is tracked, and has no effect.

`python scripts/house_rulings.py` writes this page from the rulebook.
"""


def page() -> str:
    parts = [OPENING]
    for game, title in TITLES.items():
        rows = [f"## {title}", "", "| Rule | Ruling | Options |", "|---|---|---|"]
        for rule in games.rulebook(game):
            if rule.origin != "published":
                text = rule.text if rule.origin == "house" else f"Undefined: {rule.text}"
                rows.append(f"| {rule.id} | {text} | {rule.option and f'`{rule.option}`'} |")
        parts.append("\n".join(rows) + "\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
