"""Runs `rolecall` over a model made of rules, so that tests of the command need no TensorFlow."""

import re

import numpy as np


class RuleModel:
    """`sold` is the predicate of raw text. The word before a predicate is ARG0, and the one after is ARG1."""

    tagger, lanes = None, 1

    def __init__(self, finds=True, schemes=("propbank", "framenet")):
        inputs = ("words", "word_counts", "predicates", "predicate_ends", "predicate_counts")
        frames = ("frames", "lexical_units") if finds else ("frames",)
        self.signatures = {f"{s}_tokens": inputs + (frames if s == "framenet" else ()) for s in schemes}
        self.signatures |= {f"{s}_text": ("text",) for s in schemes if finds}
        self.sizes = []

    def __call__(self, signature, inputs):
        rows = []
        for text in inputs.get("text", ()):
            found = list(re.finditer(r"\w+|\S", text))
            rows.append(row(signature, [word[0] for word in found], [word.span() for word in found], None))
        for index, words in enumerate(inputs.get("words", ())):
            words, count = words[: inputs["word_counts"][index]], inputs["predicate_counts"][index]
            given = list(zip(inputs["predicates"][index], inputs["predicate_ends"][index], strict=True))
            places = [(place, place + 1) for place in range(len(words))]
            rows.append(row(signature, words, places, None if count < 0 else given[:count]))
        self.sizes.append(len(rows))
        return {name: np.fromiter((own[name] for own in rows), object) for name in rows[0]}


def row(signature, words, places, given):
    predicates = [(i, i + 1) for i, word in enumerate(words) if word == "sold"] if given is None else given
    sense, *roles = ("sell.01", "ARG0", "ARG1") if "propbank" in signature else ("Selling", "Seller", "Goods")
    arguments = [
        (owner, role, place)
        for owner, (start, end) in enumerate(predicates)
        for role, place in zip(roles, (start - 1, end), strict=True)
        if 0 <= place < len(words)
    ]
    result = {
        "senses": [sense] * len(predicates),
        "argument_predicates": [owner for owner, _, _ in arguments],
        "argument_roles": [role for _, role, _ in arguments],
    }
    for kind, spans in {
        "token": places,
        "predicate": [(places[start][0], places[end - 1][1]) for start, end in predicates],
        "argument": [places[place] for _, _, place in arguments],
    }.items():
        result |= {f"{kind}_starts": [s for s, _ in spans], f"{kind}_ends": [e for _, e in spans]}
        result |= {f"{kind}_counts": len(spans), f"{kind}_confidences": [0.75] * len(spans)}
    return result


if __name__ == "__main__":
    from pipeline import cli, labeler

    labeler.load_model = lambda _: RuleModel()
    labeler.known_frames = lambda _: {}
    cli.main()
