"""Checks a value against a type annotation, for what comes from a game's package."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from companion.core.text import Text

hints_of = cache(get_type_hints)


def fits(value: Any, hint: Any) -> bool:
    """A list will do for a tuple, and a whole number for a float. The fields of our own records are checked too."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if hint is Any or isinstance(hint, TypeVar):
        return True
    if kind in (Union, UnionType, Literal):
        return value in parts if kind is Literal else any(fits(value, part) for part in parts)
    if kind in (tuple, list, Sequence):
        return isinstance(value, tuple | list) and _items_fit(value, parts, kind is tuple and ... not in parts)
    if kind in (dict, Mapping):
        return isinstance(value, Mapping) and all(_items_fit(pair, parts, is_fixed=True) for pair in value.items())
    if not isinstance(value, int | float if kind is float else kind):
        return False
    if isinstance(value, Text):
        return isinstance(str(value), str)  # which raises if it lacks an argument
    is_record = kind is not Callable and (hasattr(kind, "__struct_fields__") or hasattr(kind, "_fields"))
    return not is_record or all(fits(getattr(value, name), field) for name, field in hints_of(kind).items())


def _items_fit(items: Sequence[Any], parts: tuple[Any, ...], is_fixed: bool) -> bool:
    if is_fixed:
        return len(items) == len(parts) and all(map(fits, items, parts))
    return all(fits(item, parts[0]) for item in items)
