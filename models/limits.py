"""Fixed sizes that networks, features and callers agree on."""

MAX_WORDS = 2000  # in one sentence; the Web Treebank's longest has 159
SPELLING_BYTES = 16
CANDIDATES = 64  # senses that one word can evoke
