"""Maps FrameNet's two part-of-speech tag sets, TreeTagger's and the BNC's, to Penn Treebank tags."""


def _table(**penn: str) -> dict[str, str]:
    return {tag: name for name, tags in penn.items() for tag in tags.split()}


_BRACKETS = {"(": "-LRB-", ")": "-RRB-"}
# The layer called PENN has TreeTagger's names, which keep "be", "have" and other verbs apart.
_TREE_TAGGER = {
    **_table(VB="VV VH", VBD="VVD VHD", VBG="VVG VHG", VBN="VVN VHN", VBP="VVP VHP", VBZ="VVZ VHZ"),
    **_table(NNP="NP", NNPS="NPS", PRP="PP", IN="IN/THAT"),
    **{"PP$": "PRP$", "PRPS": "PRP$", "SENT": ".", **_BRACKETS},
}
_BNC = {
    **_table(VB="VBI VDI VHI VVI", VBD="VBD VDD VHD VVD", VBG="VBG VDG VHG VVG", VBN="VBN VDN VHN VVN"),
    **_table(VBP="VBB VDB VHB VVB", VBZ="VBZ VDZ VHZ VVZ", MD="VM0", TO="TO0", EX="EX0", POS="POS"),
    **_table(NN="NN0 NN1 PNI", NNS="NN2", NNP="NP0", PRP="PNP PNX", WP="PNQ", WDT="DTQ", WRB="AVQ"),
    **_table(JJ="AJ0 ORD", JJR="AJC", JJS="AJS", RB="AV0 XX0", RP="AVP", DT="AT0 DT0", CD="CRD"),
    **_table(CC="CJC", IN="CJS CJT PRF PRP", UH="ITJ", SYM="ZZ0", FW="UNC"),
    **{"DPS": "PRP$", "PUL": "-LRB-", "PUR": "-RRB-"},
}
_BNC_PUNCTUATION = {",": ",", ".": ".", "!": ".", "?": "."}


def penn_tag(layer: str, tag: str, word: str) -> str:
    """The Penn tag for a label of the layer `PENN` or `BNC`; empty where the BNC's tagger gave up."""
    tag = tag.upper()
    if layer == "PENN":
        return _TREE_TAGGER.get(tag, tag)
    if tag == "PUN":
        return _BNC_PUNCTUATION.get(word, ":")
    if tag == "PUQ":
        return "``" if word in ("`", "``", "‘", "“") else "''"
    return _BNC.get(tag.partition("-")[0], "")  # NN1-VVB is an undecided tag: take the first
