"""Other people's text, to print and to compare."""

from poker10_ref._strings import fold, plain


def test_what_a_reader_overlooks_is_folded():
    assert fold("\ufeff L’As  de CŒUR\u00a0E\u0301\u3164") == "l'as de coeur e"


def test_only_what_controls_is_spelled_out():
    assert plain("a\x1b\n\u202e\u2028\ud800\uffff") == r"a\x1b\n\u202e\u2028\ud800\uffff"
    kept = "\ue000\U0001faef\u00a0👩\u200d🚀"
    assert plain(kept) == kept
