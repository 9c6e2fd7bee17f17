"""A small generative grammar, written as YAML blocks with one alternative a line.

In a line, `<rule>` expands another rule, `(a|b)` chooses, `[a|b]` chooses or says nothing, `{slot}` is filled by the
caller, and a leading `3*` makes the line three times as likely.
"""

import re
from collections.abc import Iterator, Mapping
from random import Random

# A list is a choice between its items and a tuple is a sequence of them.
Node = str | list["Node"] | tuple["Node", ...]


class Grammar:
    """Expands rules at random.

    Args:
        rules: Each rule's lines.
        rng: The source of every choice.
    """

    def __init__(self, rules: Mapping[str, str], rng: Random):
        self._random = rng.random
        self._rules: dict[str, list[Node]] = {name: [] for name in rules}
        for name, lines in rules.items():
            for line in lines.splitlines():
                weight, _, text = line.rpartition("* ")
                tokens = iter(re.findall(r"<\w+>|[()\[\]|]|[^<()\[\]|]+", text))
                self._rules[name] += [self._parse(tokens)] * int(weight or 1)

    def __contains__(self, rule: str) -> bool:
        return rule in self._rules

    def say(self, rule: str, **slots: str) -> str:
        """Returns one expansion of a rule. Slots are inserted as they are, never expanded."""
        return self._expand(self._rules[rule]).format_map(slots)

    def _parse(self, tokens: Iterator[str]) -> Node:
        options: list[list[Node]] = [[]]
        closer = ""
        for token in tokens:
            if token in (")", "]"):
                closer = token
                break
            if token == "|":
                options.append([])
            elif token in ("(", "["):
                options[-1].append(self._parse(tokens))
            else:
                options[-1].append(self._rules[token[1:-1]] if token.startswith("<") else token)
        choice: list[Node] = [parts[0] if len(parts) == 1 else tuple(parts) for parts in options]
        if closer == "]":
            choice += [""] * len(choice)
        return choice[0] if len(choice) == 1 else choice

    def _expand(self, node: Node) -> str:
        while type(node) is list:
            node = node[int(self._random() * len(node))]
        if type(node) is str:
            return node
        return "".join([part if type(part) is str else self._expand(part) for part in node])
