"""Texts into sentences and treebank tokens with offsets, in ops that a stock TF Serving runs.

The rules never see the text itself. They rewrite its *outline*, which has one ASCII byte for each code
point, by putting marks after tokens and sentences. So patterns stay small, and bytes count code points.

Time is linear as long as no pattern can fail after reading past more than a few tokens: that is why some
repetitions are bounded.
"""

from typing import NamedTuple

import tensorflow as tf

from models.limits import RUN_ON_WORDS

MIN_PART = 10  # tokens in a part of a divided sentence

# Control codes are free to stand for what ASCII lacks.
CONTROL, ACCENT, JOINER, FLAG, SYMBOL, ELLIPSIS, STOP, COMMA = "\x00\x01\x02\x03\x04\x05\x06\x07"
CUT, BREAK = "\x0e\x0f"  # the marks: a token ends here; a sentence ends here

OUTLINE = (
    (r"[\t\r\x1c-\x1f\p{Zs}]", " "),
    (r"[\v\f\x{85}\p{Zl}\p{Zp}]", "\n"),
    (r"[^\P{Cc}\n]|[\x{200B}\x{FEFF}]", CONTROL),
    (r"\x{200D}", JOINER),
    (r"[\pM\p{Cf}\x{1F3FB}-\x{1F3FF}]", ACCENT),  # with skin tones: all that leans on the character before
    (r"[\x{1F1E6}-\x{1F1FF}]", FLAG),
    ("[‘’ʼ´]", "'"),
    ("[“”„«»]", '"'),
    ("[‐‑]", "-"),
    ("…", ELLIPSIS),
    ("[。！？।॥؟۔։።]", STOP),
    ("[，、；،؛–—]", COMMA),
    ("[）」』]", ")"),
    (r"[^\P{Ll}a-z]", "q"),
    # Letters without case can open a sentence, as capitals do. An ideograph is a token, as a symbol is.
    (r"[^\PL\p{Han}A-Za-z]", "Q"),
    (r"[^\PN0-9]", "0"),
    (r"[^\x00-\x7f]", SYMBOL),
)

# These stand before a name, so their period never ends a sentence.
TITLES = (
    "Mr|Mrs|Ms|Messrs|Dr|Drs|Prof|Rev|Fr|Hon|Pres|Gov|Sens?|Reps?|Gen|Col|Maj|Capt|Lt|Sgt|Cpl|Adm|Cmdr|"
    r"Mt|Ft|MR|MRS|DR|mr|mrs|dr|vs?|cf|viz|Attn|[eE]\.g|[iI]\.e|P\.S"
)
ABBREVIATIONS = (
    "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Thurs?|Fri|Sat|Sun|"
    "St|Ave|Blvd|Rd|Jr|Sr|Esq|Inc|Corp|Co|Ltd|Bros|Dept|Univ|Assn|Calif|Fla|Mass|Va|"
    r"etc|approx|esp|incl|dept|est|ext|eg|ie|al|lbs?|oz|Ph\.D|[A-Za-z](?:\.[A-Za-z]){1,5}|[A-HJ-Z]"
)
BEFORE_NUMBERS = "Nos?|[Vv]ol|[Ff]igs?|[Ss]ec|[Ee]q|[Cc]h|Art|pp?|ca?"
# After an abbreviation a capital proves nothing, unless it begins one of these.
OPENERS = (
    "The|This|That|These|Those|There|An?|It|Its|He|She|We|They|You|His|Her|Our|Their|My|Your|"
    "But|And|So|Then|However|If|When|What|Why|How|In|On|At|As|After|Please"
)
# The treebank splits at every hyphen but those after these.
PREFIXES = (
    "e|anti|co|counter|cross|de|ex|extra|inter|intra|macro|micro|mid|mini|mis|multi|neo|non|over|post|pre|"
    "pro|pseudo|quasi|re|semi|socio|sub|super|tri|ultra|un"
)
ENDINGS = "com|org|net|edu|gov|info|io|co|uk|ca|de|docx?|xlsx?|pptx?|pdf|txt|csv|html?|jpe?g|gif|png|zip|exe"
UNITS = r"[ap]m|[ap]\.m\.?|[kmx]|[ck]m|m[mlg]|kg|lbs?|oz|ft|mph|[kmg]?hz|[kmgt]b|bn|mins?|hrs?|days?|yrs?"
CLITICS = r"['`](?i:[smd]|ll|re|ve)\b"

LETTERS = rf"[A-Za-z0-9][\w{ACCENT}{JOINER}]*"
WORD = rf"{LETTERS}(?:['`&*]{LETTERS})*"
ADDRESS = r"[^\x00\x02-\x20<>\"()]"
# The first that fits wins.
TOKENS = (
    rf"(?i:(?:https?|ftp|file)://|www\.|mailto:)(?:{ADDRESS}|\(\w*\))*(?:[\w/=]|\(\w*\))",
    rf"(?:{LETTERS}(?:[.+%'-]{LETTERS}){{0,4}})?@{LETTERS}(?:[.-]{LETTERS})*",
    rf"{LETTERS}(?:[.-]{LETTERS}){{0,4}}\.(?i:{ENDINGS})\b(?:/(?:{ADDRESS}*[\w/=])?)?",
    r"-[LR][RSC]B-",
    r"[A-Za-z](?:\.[A-Za-z]){1,5}\b\.?",
    rf"(?:{TITLES}|{ABBREVIATIONS})\.",
    r"(?:(?:1-)?\d{3}-)?\d{3}-\d{4}\b|\d{5}-\d{4}\b|\d{4}-\d\d-\d\d\b|\d\d?-\d\d?-\d{2,4}\b",
    rf"(?:\B\.\d+|\d+[.,:/]\d+)(?:[.,:/]\d+)*(?:[ap]\.m\.|{LETTERS})?|\d+[ap]\.m\.",
    r"(?i:w/o\b|[bl]/c\b|n/a\b|w/\B|c\+\+|c#)",
    rf"(?i:(?:{PREFIXES})-){{0,2}}{WORD}",
    rf"{CLITICS}|\B'(?:em|\d\ds?)\b|\B#[A-Za-z]\w*",
    r"[:;=]-?(?:[()]+|[DPpO]\b)|:-?/\B|<3\b|\^_*\^|-_+-",
    rf"[.!?{ELLIPSIS}{STOP}]+|[-=*+~_]{{2,}}>?|->|<+|>+|#+|\$+|''|``|{CONTROL}+",
    rf"{FLAG}{{2}}|[^ \n](?:{JOINER}{SYMBOL}|[{ACCENT}{JOINER}])*",
)

NEGATED = "do|does|did|ca|wo|ai|is|are|was|were|has|have|had|could|would|should"
FUSED = rf"(?i:(can)(not)|(gon|wan)(na)|(got|out)(ta)|({NEGATED})(nt))"
HEAD = rf"(^|\s|{CUT})"  # of a token
CLOSERS = rf"(?:[\"')\]]+{CUT}){{0,3}}"
SMILEYS = rf"(?: ?(?:[{SYMBOL}{ACCENT}{JOINER}{FLAG}]+|[:;]-?[()DP]){CUT}){{0,3}}"
GAP = rf"\s+(?:[\"'`(\[]+{CUT}){{0,3}}"  # up to the first letter of the next sentence
OPENING = rf"{GAP}(?:{OPENERS}){CUT}[ ',]"
RULES = (
    ("|".join(TOKENS), rf"\0{CUT}"),
    # Two tokens written as one.
    (rf"(?i:n['`]t)\b|{CLITICS}", rf"{CUT}\0"),
    (rf"{HEAD}(?:{FUSED}){CUT}", rf"\1\2\4\6\8{CUT}\3\5\7\9{CUT}"),
    (
        rf"{HEAD}(?:([Ii])(m|ve)|(\d[\d.,:]*)((?i:{UNITS}))|([Tt]hat|[Ww]hat|[Tt]here)(s)){CUT}",
        rf"\1\2\4\6{CUT}\3\5\7{CUT}",
    ),
    # Whose period is it? One that must not end a sentence is hidden as `_`.
    (rf"([A-Za-z])\.{CUT}(\.+{CUT})", rf"\1{CUT}.\2"),
    (rf"\b({BEFORE_NUMBERS}){CUT}(\.{CUT} *\d)", r"\1\2"),
    (rf"{HEAD}({TITLES})\.{CUT}", rf"\1\2_{CUT}"),
    (rf"([A-Za-z])(\.{CUT}{CLOSERS}(?:\s*$|{OPENING}))", rf"\1{CUT}\2"),
    (rf"(?m)(^ *\d\d?{CUT}|\bYahoo{CUT}|\.{CUT} \.{CUT} )[.!]{CUT}", rf"\1_{CUT}"),
    # A wrong break costs arguments, so there is none at an ellipsis or in `"Why?" Mira asked`.
    (rf"({CUT} ?(?:\.{CUT}{CLOSERS}|\.?[!?][.!?]*{CUT}){SMILEYS})({GAP}[A-Z])", rf"\1{BREAK}\2"),
    (rf"({CUT}[!?]+{CUT}{CLOSERS})({OPENING})", rf"\1{BREAK}\2"),
    # Text without capitals: the word before is too long for an abbreviation, or a subject follows.
    (rf"([a-z]{{6}}{CUT}\.{CUT})(\s+[a-z0-9])", rf"\1{BREAK}\2"),
    (rf"({CUT}[.!?]{CUT})(\s+(?:i|it|he|she|we|they){CUT})", rf"\1{BREAK}\2"),
    (rf"{STOP}{CUT}{CLOSERS}|\n *\n", rf"\0{BREAK}"),
)
# Where best to divide a run-on sentence, by the first character of the token before.
PAUSES = {**dict.fromkeys(f",-){COMMA}", 1), **dict.fromkeys(f".!?;:{ELLIPSIS}", 2)}


class Tokens(NamedTuple):
    """Each is [texts, (sentences), (tokens)]. Offsets are int32 code points: a word is `text[start:end]`."""

    words: tf.RaggedTensor
    starts: tf.RaggedTensor
    ends: tf.RaggedTensor


def tokenize(texts: tf.Tensor) -> Tokens:
    """Splits [texts] strings. All but white space lands in a token; invalid UTF-8 reads as U+FFFD."""
    outlines = texts = tf.strings.unicode_transcode(texts, "UTF-8", "UTF-8")
    for pattern, rewrite in OUTLINE + RULES:
        outlines = tf.strings.regex_replace(outlines, pattern, rewrite)

    # From here on the batch is one run of code points.
    marked = _bytes(tf.strings.reduce_join(BREAK + outlines))
    is_mark = (marked == ord(CUT)) | (marked == ord(BREAK))
    in_token = tf.pad(~is_mark & (marked != ord(" ")) & (marked != ord("\n")), [[1, 1]])
    firsts = _where(in_token[1:-1] & ~in_token[:-2])
    lasts = _where(in_token[1:-1] & ~in_token[2:])
    starts = tf.gather(tf.cumsum(tf.cast(~is_mark, tf.int32), exclusive=True), firsts)
    ends = starts + lasts - firsts + 1

    sentences = tf.gather(tf.cumsum(tf.cast(marked == ord(BREAK), tf.int32)), firsts)
    heads = _where(sentences != tf.pad(sentences, [[1, 0]])[:-1])
    pauses = tf.gather([PAUSES.get(chr(code), 0) for code in range(128)], tf.gather(marked, firsts))
    token_splits = _divide_run_ons(tf.concat([heads, [tf.size(starts)]], 0), pauses)

    text_starts = tf.pad(tf.cumsum(tf.strings.length(texts, unit="UTF8_CHAR")), [[1, 0]])
    sentence_splits = tf.searchsorted(tf.gather(starts, token_splits[:-1]), text_starts)
    origins = tf.gather(text_starts, tf.searchsorted(text_starts, starts, side="right") - 1)
    splits = [tf.cast(sentence_splits, tf.int64), tf.cast(token_splits, tf.int64)]
    columns = _substrings(tf.strings.reduce_join(texts), starts, ends), starts - origins, ends - origins
    return Tokens(*(tf.RaggedTensor.from_nested_row_splits(flat, splits, validate=False) for flat in columns))


def _divide_run_ons(splits: tf.Tensor, pauses: tf.Tensor) -> tf.Tensor:
    """Adds row splits until no sentence has over RUN_ON_WORDS: at the best pause, near the middle."""
    sizes = tf.range(MIN_PART, RUN_ON_WORDS + 1)

    def too_long(starts: tf.Tensor, ends: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        rows = _where(ends - starts > RUN_ON_WORDS)
        return tf.gather(starts, rows), tf.gather(ends, rows)

    def take_part(starts: tf.Tensor, ends: tf.Tensor, cuts: tf.TensorArray) -> tuple[tf.Tensor, ...]:
        lengths = (ends - starts)[:, None]
        detours = tf.abs(sizes - tf.minimum(lengths // 2, RUN_ON_WORDS))
        merits = RUN_ON_WORDS * tf.gather(pauses, starts[:, None] + sizes - 1) - detours  # [run-ons, sizes]
        merits = tf.where(sizes <= lengths - MIN_PART, merits, -RUN_ON_WORDS)
        starts += tf.gather(sizes, tf.argmax(merits, axis=1))
        return *too_long(starts, ends), cuts.write(cuts.size(), starts)

    cuts = tf.TensorArray(tf.int32, size=1, dynamic_size=True, infer_shape=False, element_shape=[None])
    *_, cuts = tf.while_loop(
        lambda starts, *_: tf.size(starts) > 0,
        take_part,
        (*too_long(splits[:-1], splits[1:]), cuts.write(0, splits)),
        shape_invariants=(tf.TensorShape([None]), tf.TensorShape([None]), tf.TensorShape(None)),
    )
    return tf.sort(cuts.concat())


def _substrings(text: tf.Tensor, starts: tf.Tensor, ends: tf.Tensor) -> tf.Tensor:
    """`substr` would count code points from the start for each token, so it is given bytes."""
    offsets = _where(_bytes(text + " ") // 64 != 0b10)  # every byte that is no UTF-8 continuation
    starts, ends = tf.gather(offsets, starts), tf.gather(offsets, ends)
    return tf.strings.substr(text, starts, ends - starts)


def _bytes(text: tf.Tensor) -> tf.Tensor:
    return tf.cast(tf.io.decode_raw(text, tf.uint8), tf.int32)


def _where(mask: tf.Tensor) -> tf.Tensor:
    return tf.cast(tf.where(mask)[:, 0], tf.int32)
