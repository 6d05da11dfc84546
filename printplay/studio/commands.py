"""The command that would make the same files."""

from collections.abc import Iterator, Mapping

from printplay.core.shell import command_line, program


def command(name: str, source: str, flags: Mapping[str, object]) -> str:
    """`flags` are the API's keywords. A mapping or a list gives its flag once for each entry."""
    words = [program(), name, f"./{source}" if source.startswith("-") else source]
    for key, value in flags.items():
        words += _flag("--" + key.replace("_", "-"), value)
    return command_line(words)


def _flag(flag: str, value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        value = [f"{key}={item}" for key, item in value.items()]
    if value is True:
        yield flag
    elif value is not None and value is not False:
        for each in value if isinstance(value, list) else [value]:
            yield from (flag, f"{each:g}" if isinstance(each, float) else str(each))
