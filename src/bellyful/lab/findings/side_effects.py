"""How else two packs differ, besides the figures that their edits are judged by."""

from bellyful.lab.english import counted
from bellyful.lab.findings import Finding, by_luck
from bellyful.lab.findings.effects import size_of
from bellyful.lab.measures import MEASURES, title, unit
from bellyful.lab.results import Results
from bellyful.lab.statistics import FEWEST_GAMES
from bellyful.lab.tally import Key

SECTION = "comparison"
MOST_LISTED = 6


def of_side_effects(results: Results) -> list[Finding]:
    if results.games < FEWEST_GAMES:
        return [Finding(SECTION, "Too few games to compare the packs.", f"Play {FEWEST_GAMES} or more.")]
    others = results.side_figures
    found = [key for key in others if key in results.differing]
    if not found:
        other = "other " if len(others) < len(results.differences) and results.scope.keys else ""
        detail = f"None of {counted(len(others), other + 'figure')} differs by more than luck could explain."
        lucky = by_luck([results.differences[key] for key in others])
        return [Finding(SECTION, f"No {other}difference between the packs is beyond noise.", detail + lucky)]
    large, doubtful, small = (
        [key for key in found if results.judged(key).matters is matters] for matters in (True, None, False)
    )
    findings = []
    for keys in filter(None, (large, doubtful)):
        headline = f"{_side_effects(keys)} {size_of(results.judged(keys[0]))}."
        shown = _one_of_each_kind_first(results, keys)[: MOST_LISTED if keys is large else MOST_LISTED // 2]
        rest = "The table of side effects has them all." if len(shown) < len(keys) else ""
        findings.append(Finding(SECTION, headline, rest, tuple(_change(results, key) for key in shown)))
    if small:
        named = "; ".join(map(title, small[:MOST_LISTED]))
        rest = f"; and {len(small) - MOST_LISTED} more" if len(small) > MOST_LISTED else ""
        findings.append(
            Finding(SECTION, f"{_side_effects(small)} real, but too small to matter.", f"{named}{rest}.")
        )
    return findings


def _side_effects(keys: list[Key]) -> str:
    return f"{counted(len(keys), 'side effect')} {'is' if len(keys) == 1 else 'are'}"


def _one_of_each_kind_first(results: Results, keys: list[Key]) -> list[Key]:
    """How the game goes comes first, then the cards' effects, and their use last."""
    kinds = list(MEASURES)
    keys = sorted(keys, key=lambda key: (kinds.index(key[0]), results.differences[key].p, key))
    firsts = [key for place, key in enumerate(keys) if place == 0 or keys[place - 1][0] != key[0]]
    return list(dict.fromkeys([*firsts, *keys]))


def _change(results: Results, key: Key) -> str:
    written = unit(key)
    before, after = (written.figure(pack.estimates[key]) for pack in results.packs)
    return f"{title(key)}: from {before} to {after}, a change of {written.change(results.differences[key])}."
