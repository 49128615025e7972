"""What each word of a query is worth to each place of the search.

bm25s gives the scores and the stop words, and Snowball the stems. A BM25 score is a sum over the
query's terms, so it is all worked out here, and the browser only adds.
"""

import logging
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

import bm25s  # type: ignore[import-untyped]
import snowballstemmer  # type: ignore[import-untyped]

logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets itself to DEBUG on import.

_LANGUAGES: Final = {
    "en": ("english", bm25s.stopwords.STOPWORDS_EN_PLUS),
    "fr": ("french", bm25s.stopwords.STOPWORDS_FRENCH),
}
_WORD: Final = re.compile(r"[^\W_]+")
_CODE: Final = re.compile(r"\B--?[a-z][\w-]*|\w+(?:[.-]\w+)+|\w*_\w+")
"""A flag, or a name with punctuation in it. ``docs/_static/search.js`` has both patterns too."""


class Field(NamedTuple):
    """Texts to rank, and what a word, a stop word or a pair of words is worth in them."""

    texts: Sequence[str]
    word: float
    stop_word: float = 0
    pair: float = 0
    k1: float = 1.5
    b: float = 0.75
    """With ``k1``, BM25's two settings. These are the defaults of bm25s."""


def fold(text: str) -> str:
    """Without capitals, accents and ligatures."""
    letters = unicodedata.normalize("NFKD", text.lower().replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sentences(text: str) -> list[str]:
    """Without the marks that end them."""
    return re.findall(r"\w[^.?!]*", text)


class Vocabulary:
    """Gives each word its term: its stem, or the key that it is a synonym of.

    A stop word's term is in capitals. It tells "should I" from "can I", and counts for less.
    """

    def __init__(self, code: str, synonyms: Mapping[str, str]) -> None:
        name, stop_words = _LANGUAGES[code]
        self._stemmer = snowballstemmer.stemmer(name)
        self.words = {fold(word): fold(word).upper() for word in stop_words}
        self.stems: dict[str, str] = {}
        for key, others in synonyms.items():
            for word in (key, *others.split()):
                self._learn(word, fold(key))

    def _stem(self, word: str) -> str:
        return fold(self._stemmer.stemWord(word))

    def _learn(self, word: str, term: str) -> None:
        self.words[fold(word)] = term
        for spelling in (word, fold(word)):  # Snowball may stem it otherwise without its accents.
            self.stems.setdefault(self._stem(spelling), term)

    def terms(self, text: str) -> Iterator[str]:
        """The term of each word, which the vocabulary remembers."""
        for word in _WORD.findall(text.lower()):
            if fold(word) not in self.words:
                stem = self._stem(word)
                self._learn(word, self.stems.get(stem, stem))
            yield self.words[fold(word)]

    def singles(self, text: str) -> list[str]:
        """The terms but those of stop words, then each flag and compound name whole."""
        return [term for term in self.terms(text) if not term.isupper()] + _CODE.findall(fold(text))

    def stop_words(self, text: str) -> Iterator[str]:
        """The terms of the stop words."""
        return filter(str.isupper, self.terms(text))

    def pairs(self, text: str) -> Iterator[str]:
        """Neighbouring terms of each sentence, with and without the stop words between them.

        A term that is a sentence's whole subject, as in "What is a streak?", pairs with itself.
        """
        for sentence in sentences(text):
            terms = list(self.terms(sentence))
            strong = [term for term in terms if not term.isupper()]
            strong *= 2 if len(strong) == 1 else 1
            yield from dict.fromkeys(map(" ".join, [*pairwise(terms), *pairwise(strong)]))


def _bm25(texts: list[list[str]], field: Field) -> Iterator[tuple[str, int, float]]:
    """Each term, with the position of each text that has it and its score there."""
    if not any(texts):  # A draft of a few pages may have none for this audience.
        return
    model = bm25s.BM25(k1=field.k1, b=field.b)
    model.index(texts, show_progress=False)
    for term in dict.fromkeys(term for terms in texts for term in terms):
        found = model.get_scores([term])
        for at in found.nonzero()[0]:
            yield term, int(at), float(found[at])


def scores(
    vocabulary: Vocabulary, fields: Sequence[Field], weights: Sequence[float]
) -> list[object]:
    """Each term, with its worth at each position: the sum over the fields, times the weight."""
    sums: defaultdict[str, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    for field in fields:
        for split, worth in (
            (vocabulary.singles, field.word),
            (vocabulary.stop_words, field.stop_word),
            (vocabulary.pairs, field.pair),
        ):
            if worth:
                for term, at, score in _bm25([[*split(text)] for text in field.texts], field):
                    sums[term][at] += worth * weights[at] * score
    return [
        [term, [[at, round(100 * score)] for at, score in found.items()]]
        for term, found in sums.items()
    ]


def index(
    vocabulary: Vocabulary, fields: Sequence[Field], weights: Sequence[float]
) -> dict[str, object]:
    """The :func:`scores` of places, and the tables that give the browser a word's term."""
    scored = scores(vocabulary, fields, weights)
    # The browser corrects a typing mistake to the first word that is near enough.
    uses = Counter(word for field in fields for word in _WORD.findall(fold(" ".join(field.texts))))
    return {
        "words": sorted(vocabulary.words.items(), key=lambda item: -uses[item[0]]),
        "stems": list(vocabulary.stems.items()),
        "scores": scored,
    }
