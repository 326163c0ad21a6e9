"""Translates a typed start, in any of the bot's languages, into the few English words that `start_times` reads."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from bot.ui.translator import ENGLISH, Translator, languages, locale_of

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_COMPLETED = {*WEEKDAYS, *MONTHS, "today", "today evening", "tomorrow", "overmorrow"}  # from their first letters
_TOKEN = re.compile(r"\d+(?:[-:./]\d+)*\.?|[^\W\d]+|[^\s\w,.!?·@-]")
_TENS, _UNITS = {"20", "30", "40", "50"}, set("123456789")
_LONGEST_PHRASE, _MOST_VERSIONS = 5, 32

Glossary = dict[str, set[str]]  # each spelling's meanings


def versions(typed: str, language: str) -> list[str]:
    """Return each way to translate the text, or none if a word is unknown. Other languages are tried as well."""
    order = dict.fromkeys((language, ENGLISH, *languages()))
    for unfinished, each in product((False, True), order):
        if all(meanings := list(_translated(_folded(typed), each, unfinished))):
            return [" ".join(version) for version in islice(product(*map(sorted, meanings)), _MOST_VERSIONS)]
    return []


def _folded(text: str) -> str:
    text = re.sub("['’ʼ`]", "", unicodedata.normalize("NFKC", text).casefold()).replace("ё", "е")
    return re.sub(r"(?<=\d),(?=5\b)", ".", text)


def _translated(text: str, language: str, unfinished: bool) -> Iterator[set[str]]:
    """Yield the meanings of each number, word or phrase in turn."""
    glossary = _glossary(ENGLISH) | _glossary(language)
    for day in locale_of(language).days["format"]["wide"].values():
        text = re.sub(rf"({re.escape(_folded(day))})(?=[^\W\d]{{4}})", r"\1 ", text)  # Freitagabend
    tokens = _TOKEN.findall(re.sub(r"(?<=\d)am\b", " a m", text))  # "am" by itself is also a German word
    while tokens:
        phrases = (" ".join(tokens[:length]) for length in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((each for each in phrases if each in glossary), tokens[0])
        del tokens[: len(phrase.split())]
        if phrase[0].isdecimal():
            yield {phrase}
            continue
        meanings = _looked_up(phrase, glossary, unfinished)
        if tokens and meanings & _TENS and (units := _UNITS & _looked_up(tokens[0], glossary, False)):  # twenty five
            meanings = {tens[0] + unit for tens in meanings & _TENS for unit in units}
            del tokens[0]
        yield meanings


def _looked_up(word: str, glossary: Glossary, unfinished: bool) -> set[str]:
    stems = (f"{word[:length]}*" for length in range(len(word), 0, -1))
    if found := next((glossary[each] for each in (word, *stems) if each in glossary), None):
        return found
    begun = (each for spelling, meanings in glossary.items() if spelling.startswith(word) for each in meanings)
    return {each for each in begun if unfinished and each in _COMPLETED}


@cache
def _glossary(language: str) -> Glossary:
    locale, glossary = locale_of(language), defaultdict(set)
    for names, meanings, first in ((locale.days, WEEKDAYS, 0), (locale.months, MONTHS, 1)):
        for context, width in product(("format", "stand-alone"), ("wide", "abbreviated", "short")):
            for number, name in names[context].get(width, {}).items():
                glossary[_folded(name).rstrip(".")].add(meanings[number - first])
    for line in Translator(language)("start-words").splitlines():
        meaning, _, spellings = line.partition(":")
        for spelling in spellings.split(","):
            glossary[_folded(spelling).strip()].add(meaning.strip())
    return dict(glossary)
