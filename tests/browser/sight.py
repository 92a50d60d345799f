"""Whether a player can see all that a question needs, on each kind of screen and with no scrolling."""

import random
from pathlib import Path

SCREENS = {
    "phone": {"width": 360, "height": 740},
    "short-phone": {"width": 390, "height": 720},
    "sideways": {"width": 740, "height": 360},
    "chromebook": {"width": 1366, "height": 657},
}
LOOK = Path(__file__).with_name("sight.js").read_text(encoding="utf-8").rstrip(";\n")
# Two frames let the page lay itself out for a new size. A slide is ended, as a person would wait for it.
SETTLE = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    for (const one of document.getAnimations()) if (one instanceof CSSTransition) one.finish();
}"""
ASKED_OR_OVER = """() => document.querySelector('section[aria-busy] [data-option], a[href$="/record"]')"""
MOST_PICTURES = 6


def out_of_sight(player, state):
    """What the player cannot see at the question in this state, each as a sentence."""
    return player.page.evaluate(f"async (state) => (await ({SETTLE})(), ({LOOK})(state))", state)


def play_in_sight(player, questions=None, screens=SCREENS):
    """Answer at random, looking at each question on each screen. Gives the number of questions, and the faults.

    A fault is given once for each screen and kind of question, and the first few are saved as screenshots.
    """
    page, chance, faults, asked = player.page, random.Random(1), {}, 0
    while asked != questions:
        page.wait_for_function(ASKED_OR_OVER)
        state = player.remote().state()
        if state["ask"] is None:
            break
        for screen in screens:
            page.set_viewport_size(SCREENS[screen])
            unseen, where = out_of_sight(player, state), f"{screen}, {state['ask']['kind']}"
            if unseen and where not in faults:
                faults[where] = f"{where} (question {asked}): {'; '.join(unseen[:4])}"
                if len(faults) <= MOST_PICTURES:
                    player.screenshot(f"unseen-{state['game']}-{len(state['seats'])}-{asked}")
        option = chance.choice(state["ask"]["options"])["id"]
        page.evaluate("(id) => document.querySelector(`[data-option='${id}']`).click()", option)
        asked += 1
    return asked, list(faults.values())
