"""Turns saved values into JSON and back. It goes by their types, so a new field is saved as soon as it is added.

A field's name is its stored key. To rename a field, keep its key: `new: Annotated[int, stored_as("old")]`.
"""

import json
from collections.abc import Callable, Collection, Set
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, get_args

import orjson
from cattrs import Converter, ForbiddenExtraKeysError, override
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.fns import identity

from bot.storage import StorageError

T = TypeVar("T")
Row = TypeVar("Row", bound=tuple[Any, ...])

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, StorageError)  # what a damaged state can raise


def _is_json_already(kind: Any) -> bool:
    """Say whether the JSON encoder takes a type as it is. Skipping these saves a call for each field on every move."""
    if isinstance(kind, UnionType) or getattr(kind, "__origin__", None) is tuple:
        return all(each in (..., NoneType) or _is_json_already(each) for each in get_args(kind))
    return kind in (int, float, str, bool) or (isinstance(kind, type) and issubclass(kind, StrEnum))


_converter = Converter(detailed_validation=False, forbid_extra_keys=True)
_converter.register_unstructure_hook_factory(is_namedtuple, namedtuple_dict_unstructure_factory)
_converter.register_unstructure_hook_func(_is_json_already, identity)
_converter.register_structure_hook_factory(
    is_namedtuple, lambda kind: namedtuple_dict_structure_factory(kind, _converter, False, True)
)


def stored_as(key: str) -> object:
    """Give a field a stored key other than its name."""
    return override(rename=key)


def without_defaults(kind: type[Row]) -> type[Row]:
    """Have a named tuple saved without the fields that are at their defaults."""
    _converter.register_unstructure_hook(kind, namedtuple_dict_unstructure_factory(kind, _converter, True))
    return kind


def save_as_text(kind: type[T], write: Callable[[T], str], read: Callable[[str], T]) -> None:
    """Have fields of this type saved as text, by each `Codec` that is made afterwards."""
    _converter.register_unstructure_hook(kind, write)
    _converter.register_structure_hook(kind, lambda text, _: read(text))


class Codec(Generic[T]):
    """Converts a named tuple or a dataclass to a dict that is ready for JSON, and back.

    The fields of a named tuple that are `left_out` are not written. A key that is missing on reading gets its field's
    default, unless it is `required`: every release has written those, so the state must be damaged.
    """

    def __init__(self, kind: type[T], *, left_out: Collection[str] = (), required: Set[str] = frozenset()) -> None:
        self._kind, self._required = kind, required
        self.write: Callable[[T], dict[str, Any]]
        if issubclass(kind, tuple):
            skipped = dict.fromkeys(left_out, override(omit=True))
            given = dict.fromkeys(left_out, override(struct_hook=lambda value, _: value))
            self.write = namedtuple_dict_unstructure_factory(kind, _converter, False, True, **skipped)
            self._read = namedtuple_dict_structure_factory(kind, _converter, False, False, True, **given)
        else:
            self.write, self._read = _converter.get_unstructure_hook(kind), _converter.get_structure_hook(kind)

    def read(self, data: dict[str, Any], **left_out: Any) -> T:
        """Build the value from saved data. Raises ValueError, LookupError or TypeError if the data is damaged."""
        if missing := self._required - set(data):
            raise KeyError(min(missing))
        try:
            value: T = self._read(data | left_out, self._kind)
        except (ForbiddenExtraKeysError, AttributeError, OverflowError) as error:
            raise ValueError(str(error)) from error
        return value


def encode(state: object) -> str:
    return orjson.dumps(state).decode()


def decode(text: str, expected_format: int) -> dict[str, Any]:
    """Parse saved state, and check and remove its format number."""
    state: dict[str, Any] = json.loads(text)
    if state["format"] != expected_format:
        raise ValueError(f"its format is {state['format']!r}, not {expected_format}")
    del state["format"]
    return state
