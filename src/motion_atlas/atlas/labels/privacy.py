"""Which columns of the labels may go on the site."""

import re
import unicodedata
from collections.abc import Sequence

from motion_atlas.atlas.labels.matching import NAME_FIELDS, find_column
from motion_atlas.atlas.labels.table import Label
from motion_atlas.readers import CLIP_SUFFIXES

_OTHER_SUFFIXES = ".fbx .amc .asf .npy .npz .anim .blend .json .csv .txt .pdf .png .jpg .jpeg .mov .avi .mkv .webm .wav"
_FILE_SUFFIXES = (*CLIP_SUFFIXES, *_OTHER_SUFFIXES.split())

# The group is the address's last part, such as `.org`.
_EMAIL = re.compile(r"(?<=\S)(?:@| ?[\[(]at[\])] ?)[^\s@_,;:/]{1,253}(\.[^\W\d_]{2,})(?![a-z0-9_]|\.[a-z0-9])")

_YEAR = r"(?:1[5-9]|2[0-5])\d\d"  # Buddhist years too
_OTHER_NUMBERS = re.compile(
    rf"""(?<![\d.+])(?<!\d[-/])(?:
        (?:[0-3]?\d(?P<a>[-./])[0-3]?\d(?P=a){_YEAR} | {_YEAR}(?P<b>[-./])[01]?\d(?P=b)[0-3]?\d)(?!\.?\d)  # date
        | (?:[0-3]\d[-./]){{2}}\d\d(?![-./]?\d)                                                  # short date
        | \d\d?(?::\d\d)+(?!\d)                                                                  # time
        | [0-2]\d\.[0-5]\d\ ?-\ ?[0-2]\d\.[0-5]\d(?![.-]?\d)                                     # range of times
        | (?<!\d\ )(?<!\)\ ){_YEAR}\ ?[-/]\ ?{_YEAR}(?!-?\d)                                     # range of years
        | (?<!\)\ )\+?(?:0|[1-9]\d*)\.\d+(?!\.?\d)                                               # decimal
    )""",
    re.VERBOSE,
)
# Digits with the marks that group a phone number. Those joined to a word are part of a code or a file's name.
_DIGITS = re.compile(r"(?<![a-z0-9_#=])(?<![a-z0-9][-./_])\(?(?:\+ ?)?\d(?:[ ()./-]{0,3}\d)*+")
_JOINED_AFTER = re.compile(r"_|-?(?!x|ext)[a-z]|\.[a-z][a-z0-9]{1,3}\b")
_PHONE = re.compile(
    r"""(?:^|(?<=[ /]))\(?(?:
        (?:\+\ ?|00\ ?(?=\d{1,3}[ (-]|\d{11}))[1-9](?:[ ()./-]{0,3}\d){7,14}  # international
        | 0[1-9](?:[ ()./-]{0,3}\d){5,8}[ .-]?\d\d                            # national, as in Thailand and Europe
        | 0[ -][2-9]\d{3}[ -]\d{4}                                            # a Thai landline
        | (?:1[ .-]?\(?)?\d{3}(?:\)[ -]?|[ ./-])\d{3}[ .-]\d{4}               # North America
        | 66[ -][689]\d[ -]?\d{3}[ -]?\d{4}                                   # a Thai mobile with no plus
        | 3\d\d\ \d{7}                                                        # an Italian mobile
        | [6-9]\d\d(?:(?:\ \d\d){3}|(?:\ \d{3}){2})                           # Spain, Portugal and Poland
    )(?=$|[ /])""",
    re.VERBOSE,
)
# After such a word, in the heading or just before a number, any number that is long enough counts.
_PHONE_WORD = re.compile(
    r"(?<![a-z])(?:(?:cell|home|work|mobile)?phones?|t[eé]l(?:[eé](?:ph|f)on[eo]?)?|mobile?|m[oó]vil|cell|fax|handy"
    r"|whatsapp|contacts?|call|ph|mob)(?:number|nummer|no|nr)?(?![a-z])|โทร|เบอร์|มือถือ|ติดต่อ"
)
_SHORTEST_PHONE = 7  # digits
_WORD_REACH = 20  # characters
_STORED_AS_NUMBER = re.compile(r"\d{7,15}[.,]0+|\d[.,]\d+e\+?(?:0?[6-9]|1[0-4])|\d{1,3}(?:,\d{3}){2,4}")


def published_columns(labels: Sequence[Label], named: Sequence[str] | None) -> tuple[list[str], list[str]]:
    """The columns that may go on the site, and those that are withheld, each in the labels' own order.

    Args:
        labels: Each clip's label, as `match_labels` gives it.
        named: The `publish_columns` setting. These columns are published whatever they hold, and so are the names
            unless they hold an e-mail address or a phone number. With None, every column is judged like the names.

    Example:
        `published_columns([{"english": "Bow", "teacher": "ann@example.org"}], None)` gives
        `(["english"], ["teacher"])`.
    """
    columns = _in_order(labels)
    chosen = {find_column(labels, "publish_columns", name) for name in named or ()}
    judged = columns if named is None else NAME_FIELDS
    published = [
        column for column in columns if column in chosen or (column in judged and not _has_contacts(labels, column))
    ]
    return published, [column for column in columns if column not in published]


def _in_order(labels: Sequence[Label]) -> list[str]:
    """A label has no entry for an empty cell, so a column that first appears late goes before its next neighbour."""
    columns: list[str] = []
    for names in dict.fromkeys(map(tuple, labels)):
        place = len(columns)
        for name in reversed(names):
            if name in columns:
                place = columns.index(name)
            else:
                columns.insert(place, name)
    return columns


def _has_contacts(labels: Sequence[Label], column: str) -> bool:
    is_for_phones = bool(_PHONE_WORD.search(_plain(column)))
    texts = map(_plain, {column, *(label[column] for label in labels if column in label)})
    return any(_has_email(text) or _has_phone(text, is_for_phones) for text in texts)


def _plain(text: str) -> str:
    """In lower case, with one kind of dash and one kind of digit."""
    text = re.sub(r"[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)


def _has_email(text: str) -> bool:
    return any(ending not in _FILE_SUFFIXES for ending in _EMAIL.findall(text))


def _has_phone(text: str, is_for_phones: bool) -> bool:
    if is_for_phones and _STORED_AS_NUMBER.fullmatch(text):
        return True
    text = _OTHER_NUMBERS.sub("~", _PHONE_WORD.sub(r"\g<0> ", text))  # the space frees the number in `Tel.081…`
    for number in _DIGITS.finditer(text):
        if _JOINED_AFTER.match(text, number.end()):
            continue
        is_announced = is_for_phones or _PHONE_WORD.search(text, max(0, number.start() - _WORD_REACH), number.start())
        if _PHONE.search(number[0]) or (is_announced and sum(map(str.isdigit, number[0])) >= _SHORTEST_PHONE):
            return True
    return False
