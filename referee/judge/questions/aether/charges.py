"""The aether that some fluxes hold after spending, a new flux, maintenance or a recharge."""

from referee.judge.questions.aether.fluxes import DOMAIN
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

MOST_FLUXES = 30
_RECHARGE = (
    "my? next turn / my next? start phase / start my next? turn / after it? recharge / last turn"
    " / i recharge|ready / flux recharge"
)
_SPENT = "pay|use|exhausted #n aether? / maintenance #n aether? / #n pay|use|exhausted|empty"
_NOTHING_SPENT = (
    "pay nothing / not pay|use any|it? aether? / #n still? unspent|ready from? before|last?"
    " / unspent #n? aether?"
)
_NEW_FLUX = f"play|just_played another|@n {DOMAIN}? flux? / play|just_played new? 1? {DOMAIN}? flux"
_HOW_MUCH = (
    "how_many aether / how_many on my next turn / how_many .. left|available"
    " / how_many do i have empty? / how_many can i pay|use / how_many is still"
)
_ANOTHER_QUANTITY = (
    "how_many flux / how_many .. do i pay|use|need|must / how_many .. have i pay|use"
    " / how_many .. back|new|recharge / how_many .. on|in it / each"
    " / how_many .. it make|give / how_many card / board"
)

Story = list[tuple[int, str]]
"""Table lines, each after the place in the question that tells of it."""


def held(question: Question) -> Case | None:
    fluxes = question.take(f"#n ready|empty|exhausted|pay? {DOMAIN}? flux")
    if not fluxes or not 0 < (count := fluxes["n"]) <= MOST_FLUXES or question.has("$c"):
        return None
    if question.words[fluxes.places[0] - 1] in ("play", "pay", "use", "kill", "exhausted"):
        return None
    if (story := _story(question, count, fluxes.places[0])) is None:
        return None
    if (lines := _through_time(question, story)) is None:
        return None
    lost = any("destroy" in line for line in lines[-1:])
    rules = "AS-4.8 " * lost + "AS-6.4 " * bool(question.take("maintenance")) + "AS-4.6 AS-4.5"
    *given, run = [f"given Ann flux{' fire' * count}", *lines]
    question.allow("main ready")
    return _asked(question, Case(rules, "Ann has {} aether", given, run, "Ann aether"))


def _story(question: Question, count: int, at: int) -> Story | None:
    story: Story = []
    question.take("not new|another flux")
    question.take("all ready")
    if question.take(f"{count} empty|exhausted|pay flux / flux all|both empty|exhausted"):
        story.append((at, f"Ann spend {'F' * count}"))
    elif spent := question.told("pay|use|exhausted it? all|both it|aether? / all|both pay|use"):
        story.append((spent.places[0], f"Ann spend {'F' * count}"))
    elif spent := question.told(_SPENT):
        story.append((spent.places[0], f"{spent['n']}*(Ann spend F)"))
    kept = question.take(_NOTHING_SPENT)
    if kept and "n" in kept.slots and kept["n"] != count and not question.has(_RECHARGE):
        return None
    if not (kept or story) and question.fresh().told("pay|use"):
        return None
    if new := question.told(_NEW_FLUX):
        story.append((new.places[0], "Ann flux fire"))
    if lost := question.told("he kill #n"):
        if story or lost["n"] > count:
            return None  # It is not known whether those were the spent ones.
        story.append((lost.places[0], f"{lost['n']}*(destroy Ann fire flux)"))
    return sorted(story)


def _through_time(question: Question, story: Story) -> list[str] | None:
    """The story's lines, with the turns that pass. None if their order is in doubt."""
    lines = [line for _, line in story]
    round_trip = ["end", "end; ok"]
    if question.has("maintenance"):
        question.take("my? start phase")
        return None if question.has("his_turn|next|last") else [*round_trip, *lines]
    theirs = question.take("next? his_turn / after his start phase")
    back = question.take(_RECHARGE)
    if theirs and theirs.places[0] < question.clause.start:
        back = back or question.asks("my turn")
    if not back:
        if question.has("start|recharge|next|last") and not theirs:
            return None
        return [*lines, "end"] if theirs else lines
    if (theirs and theirs.places[0] > back.places[0]) or any(
        at > back.places[0] for at, _ in story
    ):
        return None
    question.take_all(_RECHARGE)
    return [*lines, *round_trip]


def _asked(question: Question, case: Case) -> Case | None:
    if question.form != "yes_no":
        if question.fresh().asks(_ANOTHER_QUANTITY) or not question.asks(_HOW_MUCH):
            return None
        question.asks("can i pay|use")
        return case
    if not question.has("next") and (cost := question.asks("can i pay|use #n aether?, !card")):
        says = f"Ann [has|does not have] {cost['n']} aether to spend"
        return case.telling(says, f"Ann aether > {cost['n'] - 1}")
    if question.asks("i have any? aether|left / i have any left"):
        return case.telling("Ann [has some|has no] aether then", "Ann aether > 0")
    return None


KINDS: list[Kind] = [held]
