"""What the games showed about one pack."""

from collections.abc import Iterator
from statistics import median

from bellyful.lab.answers import LengthAnswer, even_answers, length_answer
from bellyful.lab.english import counted
from bellyful.lab.findings import Finding, by_luck
from bellyful.lab.findings.evenness import of_evenness
from bellyful.lab.measures import Unit
from bellyful.lab.results import HALFWAY, PackResults, Results
from bellyful.lab.statistics import FEWEST_GAMES
from bellyful.language.messages import listed, sentence

SHARE, EFFECT, NUMBER = Unit.SHARE, Unit.EFFECT, Unit.NUMBER

MOST_NAMED = 2
NOT_MEASURABLE = "not measurable"

# A lead is worth nothing if it takes the leader less than this far from a fair share towards always winning.
WORTHLESS_LEAD = 0.15


def of_pack(results: Results, index: int) -> list[Finding]:
    pack = results.packs[index]
    findings = [of_evenness(answer, pack) for answer in even_answers(results, index)]
    if length := length_answer(results, index):
        findings.append(_length(length, pack))
    if results.scope.only:
        return findings
    if results.games < FEWEST_GAMES:
        detail = f"Skill, comebacks and cards are judged from {FEWEST_GAMES} games on."
        return [*findings, *_endings(pack), Finding("length", "Too few games to judge the rest.", detail)]
    writers = (_endings, _skill, _comebacks, _cards, _unused)
    return findings + [finding for write in writers for finding in write(pack)]


def _fair(pack: PackResults) -> str:
    return f"a fair share is {SHARE.write(1 / pack.series.players)}"


def _length(length: LengthAnswer, pack: PackResults) -> Finding:
    detail = (
        f"Eight in ten take {length.short} to {length.long}, counting every player's turns. "
        f"The mean is {NUMBER.in_full(length.mean)} and the longest took {max(pack.lengths)}."
    )
    return Finding("length", f"A typical game takes {counted(length.typical, 'turn')}.", detail)


def _endings(pack: PackResults) -> Iterator[Finding]:
    reason, usual = max(pack.under("ending").items(), key=lambda ending: ending[1].value)
    truncated = pack.estimates["truncated",]
    detail = f"The commonest ending is \u201c{reason}\u201d, in {SHARE.in_full(usual)} of games."
    if truncated.value == 0:
        bound = f" Fewer than {SHARE.write(truncated.high)} would be truncated in a longer run."
        yield Finding("endings", "Every game came to a proper end.", detail + bound)
    else:
        headline = (
            f"{truncated.value * truncated.n:,.0f} of {truncated.n:,} games stalled and were truncated."
        )
        yield Finding("endings", headline, f"A backstop rule had to end {SHARE.in_full(truncated)}. {detail}")


def _skill(pack: PackResults) -> Iterator[Finding]:
    rungs = pack.under("rung")
    if not rungs:
        return
    fair = 1 / pack.series.players
    found = [wins.value for bots, wins in rungs.items() if ("rung", bots) in pack.found]
    if not found and any(wins.low > fair for wins in rungs.values()):
        headline = "Skill may matter, but it takes more games to rule out luck."
    elif not found:
        headline = "No sign was found that skill matters."
    elif max(found) < fair:
        headline = "The ladder is upside down: its higher bots do worse."
    else:
        # How far the best rung gets from a fair share towards winning every game.
        reach = (max(found) - fair) / (1 - fair)
        headline = f"Skill matters {'a lot' if reach > 0.4 else 'somewhat' if reach > 0.15 else 'a little'}."
    steps = [
        f"one {upper} bot among {lower} bots wins {SHARE.in_full(wins)}"
        for (lower, upper), wins in rungs.items()
    ]
    yield Finding("skill", headline, sentence(f"{listed(steps)}; {_fair(pack)}."))


def comebacks_are(pack: PackResults) -> str | None:
    """None if there are too few games to say."""
    wins, fair = pack.estimates.get(HALFWAY), 1 / pack.series.players
    if wins is None:
        return NOT_MEASURABLE
    if wins.n < FEWEST_GAMES:
        return None
    if pack.shows_comebacks:
        comeback = pack.estimates["comeback",].value
        return "common" if comeback > 0.35 else "possible" if comeback > 0.15 else "rare"
    worthless = wins.high < fair + WORTHLESS_LEAD * (1 - fair)
    return NOT_MEASURABLE if worthless or pack.estimates["shared lead",].low > 0.5 else None


def _comebacks(pack: PackResults) -> Iterator[Finding]:
    if HALFWAY not in pack.estimates:
        return
    often = comebacks_are(pack)
    if often and pack.shows_comebacks:
        detail = (
            f"The winner was behind at halfway in {SHARE.in_full(pack.estimates['comeback',])} of games. "
            f"The lead changes hands {NUMBER.in_full(pack.estimates['lead changes',])} times a game."
        )
    else:
        shown = "do not show" if often else "have not yet been seen to show"
        detail = (
            f"The standings {shown} who is ahead. At halfway the lead is shared in "
            f"{SHARE.in_full(pack.estimates['shared lead',])} of games, and a leader goes on to win "
            f"{SHARE.in_full(pack.estimates[HALFWAY])}; {_fair(pack)}."
        )
    yield Finding(
        "comebacks", f"Comebacks are {often}." if often else "Too few games to judge comebacks.", detail
    )


def standing_out(pack: PackResults, kind: str) -> str | None:
    """The card, if any, whose effect is beyond noise and at least twice that of the next best."""
    ranked = sorted(pack.under(kind).items(), key=lambda card: -card[1].value)
    ranked = [(name, effect) for name, effect in ranked if effect.n >= FEWEST_GAMES]
    if len(ranked) < 3:
        return None
    (name, best), (_, next_best) = ranked[:2]
    clear = best.value >= 2 * next_best.value and best.low > next_best.high
    return name if clear and (kind, name) in pack.found else None


def _cards(pack: PackResults) -> Iterator[Finding]:
    ways = {
        "drawn": ("draw", "against an average draw"),
        "chosen": ("choose", "against the rest of what was on offer"),
    }
    for kind, (verb, baseline) in ways.items():
        tried = pack.under(kind)
        if not tried:
            continue
        effects = {name: effect for name, effect in tried.items() if effect.n >= FEWEST_GAMES}
        if not effects:
            detail = f"None of {len(tried)} was tried in the {FEWEST_GAMES} games that a test needs."
            yield Finding(kind, f"Too few games to tell what is good to {verb}.", detail)
            continue
        untested = len(tried) - len(effects)
        rest = f" {untested} more came up too seldom to test." if untested else ""
        found = sorted(
            (name for name in effects if (kind, name) in pack.found), key=lambda n: -effects[n].value
        )
        best = [name for name in found if effects[name].value > 0][:MOST_NAMED]
        worst = [name for name in reversed(found) if effects[name].value < 0][:MOST_NAMED]
        if outlier := standing_out(pack, kind):
            headline = f"{outlier} looks overpowered: nothing else is nearly as good to {verb}."
        elif best:
            headline = f"{best[0]} measured best to {verb}."
        elif worst:
            headline = f"{worst[0]} measured worst to {verb}."
        else:
            margin = median((effect.high - effect.low) / 2 for effect in effects.values())
            detail = (
                f"Of the {len(effects)} tested, none moved the chance to win beyond noise, {baseline}. "
                f"A typical effect is known to within {100 * margin:.1f} points."
                f"{by_luck(list(effects.values()))}{rest}"
            )
            yield Finding(kind, f"Nothing stands out as good or bad to {verb}.", detail)
            continue
        detail = f"Of the {len(effects)} tested, {len(found)} moved the chance to win beyond noise, {baseline}.{rest}"
        named = [f"{name}: {EFFECT.in_full(effects[name])}" for name in [*best, *reversed(worst)]]
        yield Finding(kind, headline, detail, tuple(named))


def _unused(pack: PackResults) -> Iterator[Finding]:
    shunned = [
        name for name, taken in pack.under("taken").items() if taken.n >= FEWEST_GAMES and taken.high < 0.02
    ]
    if shunned:
        named = shunned[0] if len(shunned) == 1 else counted(len(shunned), "card")
        detail = f"Chosen under 2% of the times on offer: {listed(shunned)}."
        yield Finding("taken", f"The bots almost never choose {named}.", detail)
