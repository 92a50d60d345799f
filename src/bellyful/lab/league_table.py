"""What a tournament found, as its JSON."""

from collections.abc import Mapping
from typing import Any

from bellyful.lab.ratings import BASE, ratings
from bellyful.lab.runner import Run
from bellyful.lab.schedule import Pair, entrants, labels, reached, unlinked
from bellyful.lab.statistics import paired_rate
from bellyful.lab.tally import Sample
from bellyful.lab.tournament import Tournament

ANCHOR = "heuristic"


def league_table(tournament: Tournament, run: Run) -> dict[str, Any]:
    series, counts, step = tournament.series, run.tally.counts, tournament.games_a_deal
    pairs = [pairing.bots for pairing in tournament.pairings]
    bots = entrants(pairs)
    shown = labels(bots)
    results = {pair: sample for pair in pairs if (sample := run.tally.sample(*pair)).n}
    anchor = ANCHOR if ANCHOR in bots else None
    notices = series.notices(bots)
    if unlinked(bots, results):
        rated = {}
        notices.append("Too few pairings were played to rate the bots.")
    else:
        rated = ratings(results, step, anchor)
        notices += _sweeps(results, shown)
    # Rounded, so that the last bits of another machine's arithmetic do not show.
    rows: dict[str, dict[str, Any]] = {
        name: {
            "rating": round(each.value, 1),
            "low": round(each.low, 1),
            "high": round(each.high, 1),
            "games": each.n,
            "label": shown[name],
        }
        for name, each in rated.items()
    }
    return {
        "game": series.game_id,
        "players": series.players,
        "variants": list(series.variants),
        "bots": bots,
        "seed": tournament.seed,
        "games": run.games,
        "truncated": counts["truncated",],
        "anchor": {"bot": anchor, "rating": BASE},
        "ratings": dict(sorted(rows.items(), key=lambda row: -row[1]["rating"])),
        "pairings": [_pairing(pair, sample, step) for pair, sample in results.items()],
        "notices": notices,
        "stopped": run.stopped,
        "timing": {
            "seconds": run.seconds,
            "cpu_seconds_per_choice": {
                name: counts["nanoseconds", name] / choices / 1e9
                for name, choices in run.tally.counts_under("choices").items()
                if choices
            },
        },
    }


def _pairing(pair: Pair, sample: Sample, step: int) -> dict[str, Any]:
    share = paired_rate(sample)
    return {
        "bots": list(pair),
        "games": sample.n * step,
        "share": share.value,
        "low": share.low,
        "high": share.high,
    }


def _sweeps(results: Mapping[Pair, Sample], shown: Mapping[str, str]) -> list[str]:
    """Where some bots never lost to the rest, the games set no upper limit on the gap."""
    lost_to = [(second, first) for (first, second), sample in results.items() if sample.mean > 0]
    lost_to += [pair for pair, sample in results.items() if sample.mean < 1]
    groups = {frozenset(reached(name, lost_to)) for name in shown} - {frozenset(shown)}
    notices = []
    for group in sorted(groups, key=lambda group: (len(group), sorted(group))):
        above = ", ".join(label for name, label in shown.items() if name in group)
        below = ", ".join(label for name, label in shown.items() if name not in group)
        notices.append(f"{above} lost no game to {below}, so that gap may be wider than the intervals say.")
    return notices
