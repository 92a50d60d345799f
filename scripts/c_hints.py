"""What the C compiler cannot tell from mypyc's C, written into it as the marks that in_line.h defines."""

import re
from collections import Counter

IMPORTING = re.compile(r"^\w[\w *]*(__top_level__|CPyExec_\w+|CPyInit\w+)\(.*\)\s\{$", re.MULTILINE)
WRAPPER = re.compile(r"^\w[\w *]*?CPyPy_\w+\(.*\) \{\n(?:[^}\n].*\n|\n)*\}", re.MULTILINE)
TAG_TEST = re.compile(r"^( +cpy_r_r\d+ = )(cpy_r_\w+ & 1);$", re.MULTILINE)
FUNCTION = re.compile(r"^\w[\w *]*?(CPyDef_\w+)\(.*\) \{\n(?:[^}\n].*\n|\n)*\}", re.MULTILINE)
CALL = re.compile(r"= (CPyDef_\w+)\(")
STEP = re.compile(r"^ +cpy_r_\w+ = ", re.MULTILINE)
FIELD = re.compile(
    r"^ +(cpy_r_\w+) = \(\(bellyful___engine___table___cards___(Card|Zone)Object \*\)\w+\)->_(\w+);"
    r"(?=\n +if \(unlikely\(\1 == (NULL|CPY_INT_TAG)\)\))",
    re.MULTILINE,
)

MOST_STEPS = 45  # of a function that is copied into its callers
MOST_STEPS_IN_ALL = 400  # of all its copies
SHORT = (("Card", "id"), ("Card", "kind"))  # the constructor checks, and they are Final


def hinted(code: str) -> str:
    small = small_functions(code)
    code = FUNCTION.sub(lambda each: f"SMALL_FUNCTION {each[0]}" if each[1] in small else each[0], code)
    code = IMPORTING.sub(r"SELDOM_RUN \g<0>", code)
    code = WRAPPER.sub(_way_in_from_python, code)
    code = TAG_TEST.sub(r"\1unlikely(\2);", code)  # that an int is a long one
    return FIELD.sub(_field_is_set, code)


def small_functions(code: str) -> set[str]:
    """Those that cost about as much to call as to run. They use no strings, and call only each other."""
    bodies = {each[1]: each[0] for each in FUNCTION.finditer(code)}
    calls = {name: CALL.findall(body) for name, body in bodies.items()}
    copies = Counter(callee for callees in calls.values() for callee in callees)
    candidates = [name for name, body in bodies.items() if copies[name] and "CPyStatics[" not in body]
    steps: dict[str, int] = {}
    for _ in range(3):  # leaves first, so that none is recursive
        for name in candidates:
            if name not in steps and all(callee in steps for callee in calls[name]):
                size = len(STEP.findall(bodies[name])) + sum(steps[callee] for callee in calls[name])
                if size <= MOST_STEPS and size * copies[name] <= MOST_STEPS_IN_ALL:
                    steps[name] = size
    return set(steps)


def _way_in_from_python(wrapper: re.Match[str]) -> str:
    """The engine calls a game's functions directly, so these matter only beside far slower uncompiled code."""
    return f"SELDOM_RUN {wrapper[0]}" if '"bellyful/games/' in wrapper[0] else wrapper[0]


def _field_is_set(read: re.Match[str]) -> str:
    """mypyc cannot tell this of a generic class. These two are final, and their constructors set every field."""
    value, owner, field, unset = read.groups()
    short = f" KNOWN(({value} & CPY_INT_TAG) == 0);" if (owner, field) in SHORT else ""
    return f"{read[0]} KNOWN({value} != {unset});{short}"
