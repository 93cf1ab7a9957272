"""Guesses at the English word that an unseen one is a form of."""

import tensorflow as tf

# Each undoes an ending. Of those that apply, the last is the likeliest where none gives a known word.
ENDINGS = (
    ("(..)(?:ed|ing)$", r"\1e"),
    ("(..)(?:ed|ing)$", r"\1"),
    ("((?:[^aeiou][aeiou][cdkmsvz])|at|[cgsuvz]|[bcdfgkpt]l)(?:ed|ing)$", r"\1e"),
    ("(b)b(?:ed|ing)$|(d)d(?:ed|ing)$|(g)g(?:ed|ing)$|(m)m(?:ed|ing)$", r"\1\2\3\4"),
    ("(n)n(?:ed|ing)$|(p)p(?:ed|ing)$|(r)r(?:ed|ing)$|(t)t(?:ed|ing)$", r"\1\2\3\4"),
    ("([^su])s$", r"\1"),
    ("(ss|x|ch|sh)es$", r"\1"),
    ("(..)ie[sd]$", r"\1y"),
    ("(..at)ions?$", r"\1e"),
    ("(..[cp]t)ions?$", r"\1"),
    ("(..i[sz])ations?$", r"\1e"),
    ("(..if)ications?$", r"\1y"),
)
# These are only believed where they give a known word.
DERIVATIONS = (
    ("(....)(?:ation|ion|ment|[ae]nce|[eo]r|al)s?$", r"\1"),
    ("(...)(?:ation|ion|[ae]nce|[eo]r|al)s?$", r"\1e"),
    ("(..)s?sions?$", r"\1t"),
    ("(..)sions?$", r"\1de"),
    ("(...)is(?:e[ds]?|ing|ations?)$", r"\1ize"),
    ("(..)in'?$", r"\1ing"),
    ("-", ""),
)
_VERBS = """
arise arose arisen, awake awoke awoken, bear bore borne, beat beaten, become became, begin began begun,
bend bent, bind bound, bite bitten, bleed bled, blow blew blown, break broke broken, breed bred,
bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen, cling clung, come came,
creep crept, deal dealt, dig dug, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven,
dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled,
fling flung, fly flew flown, forbid forbade forbidden, foresee foresaw foreseen, forget forgot forgotten,
forgive forgave forgiven, forsake forsook forsaken, freeze froze frozen, get got gotten, give gave given,
go went gone, grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt,
know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, lie lain, light lit,
lose lost, make made, mean meant, meet met, mislead misled, mistake mistook mistaken, overcome overcame,
overhear overheard, oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown,
pay paid, rebuild rebuilt, repay repaid, rewrite rewrote rewritten, ride rode ridden, ring rang rung,
rise rose risen, run ran, say said, see saw seen, seek sought, sell sold, send sent, sew sewn,
shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk,
sit sat, slay slew slain, sleep slept, slide slid, sling slung, speak spoke spoken, speed sped, spend spent,
spin spun, spit spat, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
stink stank stunk, stride strode, strike struck stricken, strive strove striven, swear swore sworn,
sweep swept, swell swollen, swim swam swum, swing swung, take took taken, teach taught, tear tore torn,
tell told, think thought, throw threw thrown, tread trod trodden, undergo underwent undergone,
understand understood, undertake undertook undertaken, uphold upheld, wake woke woken, wear wore worn,
weave wove woven, weep wept, win won, withdraw withdrew withdrawn, withhold withheld, withstand withstood,
wring wrung, write wrote written
"""
IRREGULAR = {form: forms[0] for forms in map(str.split, _VERBS.split(",")) for form in forms[1:]}


def rewritten(words: tf.Tensor, rules: tuple[tuple[str, str], ...]) -> tf.Tensor:
    """[N] -> [N, rules]: what each rule makes of each word, or the empty string where it does not apply."""
    stems = tf.stack([tf.strings.regex_replace(words, *rule) for rule in rules], axis=1)
    return tf.where(stems == words[:, None], "", stems)


def first_filled(choices: tf.Tensor) -> tf.Tensor:
    """[N, C] strings -> [N]: the first of each row that is not empty, if there is one."""
    return tf.gather(choices, tf.argmax(choices != "", axis=1), batch_dims=1)
