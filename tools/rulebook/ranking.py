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
_CODE: Final = re.compile(r"(?<![\w-])--?[a-z][\w-]*|\w+(?:[.-]\w+)+|\w*_\w+")
"""A flag, or a name with punctuation in it. ``docs/_static/search.js`` has both patterns too."""


class Field(NamedTuple):
    """One text of each place, and what a word, a stop word or a pair of words is worth in it."""

    texts: Sequence[str]
    word: float
    stop_word: float = 0
    pair: float = 0


def fold(text: str) -> str:
    """Without capitals, accents and ligatures."""
    letters = unicodedata.normalize("NFKD", text.lower().replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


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
        for sentence in re.split(r"[.?!]", text):
            terms = list(self.terms(sentence))
            strong = [term for term in terms if not term.isupper()]
            strong *= 2 if len(strong) == 1 else 1
            yield from dict.fromkeys(map(" ".join, [*pairwise(terms), *pairwise(strong)]))


def _bm25(places: list[list[str]]) -> Iterator[tuple[str, int, float]]:
    """Each term, with each place that has it and its score there."""
    model = bm25s.BM25(k1=3, b=0.4)  # A place that answers many questions is long, and no worse.
    model.index(places, show_progress=False)
    for term in dict.fromkeys(term for terms in places for term in terms):
        scores = model.get_scores([term])
        for place in scores.nonzero()[0]:
            yield term, int(place), float(scores[place])


def index(
    vocabulary: Vocabulary, fields: Sequence[Field], weights: Sequence[float]
) -> dict[str, object]:
    """What the browser ranks with. ``weights`` multiplies the scores of each place."""
    sums: defaultdict[str, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    splits = (vocabulary.singles, vocabulary.stop_words, vocabulary.pairs)
    for texts, *worths in fields:
        for worth, split in zip(worths, splits, strict=True):
            for term, place, score in _bm25([[*split(text)] for text in texts]) if worth else ():
                sums[term][place] += worth * weights[place] * score
    # The browser corrects a typing mistake to the first word that is near enough.
    uses = Counter(word for field in fields for word in _WORD.findall(fold(" ".join(field.texts))))
    return {
        "words": sorted(vocabulary.words.items(), key=lambda item: -uses[item[0]]),
        "stems": list(vocabulary.stems.items()),
        "scores": [
            [term, [[place, round(100 * score)] for place, score in places.items()]]
            for term, places in sums.items()
        ],
    }
