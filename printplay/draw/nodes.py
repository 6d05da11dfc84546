"""The decorator for the classes that a drawing has tens of thousands of."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def scene_node(cls: _Class) -> _Class:
    """A dataclass that is compared by identity, and is frozen for the type checker.

    One that is also frozen at run time takes four times as long to make.
    """
    return dataclass(eq=False, slots=True)(cls)  # type: ignore[return-value]
