"""How a new wish joins the earlier ones, as Finder has it. SBCN's simply replaces its column's."""

from collections.abc import Mapping

from tfdialog.data.query import BOTH, CLAUSES, DONTCARE, EXTREMES, Aspect, Condition, aspect_of


def revised(state: Mapping[str, str], column: str, value: str, of_dates: bool = False) -> dict[str, str]:
    """There is one order at a time. It outlasts a new bound, as a wish for a month outlasts one for a weekday."""

    def kind(clause: str) -> Aspect | None:
        operands = Condition.parse(clause, ordered=True).operands
        return None if clause in EXTREMES else aspect_of(operands[0]) if of_dates and operands else Aspect.WHOLE

    new = value.split(BOTH)
    kinds = set(map(kind, new))
    clauses = {name: text.split(BOTH) for name, text in state.items()}
    if None in kinds:
        clauses = {name: [each for each in old if each not in EXTREMES] for name, old in clauses.items()}
    kept = [each for each in clauses.get(column, ()) if kind(each) not in kinds and DONTCARE not in (each, value)]
    clauses[column] = sorted([*kept, *new][-CLAUSES:], key=lambda clause: clause in EXTREMES)
    return {name: BOTH.join(each) for name, each in clauses.items() if each}
