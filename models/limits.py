"""Fixed sizes that networks, features and callers agree on."""

MAX_WORDS = 1000  # in one sentence; the Web Treebank's longest has 159
RUN_ON_WORDS = 400  # in a sentence of raw text; a longer one is divided
MAX_CHARACTERS = 1_000_000  # in one text, which may hold many sentences
SPELLING_BYTES = 16
CANDIDATES = 64  # senses that one word can evoke
