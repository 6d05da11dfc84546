"""Changing a user's TOML file, and keeping its comments, order and spelling.

A key or a table owns the comments beside it, within it and just above it. They follow it when it
is renamed or moved, and go when it is removed.
"""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from printplay.core.data_changes import (
    Data,
    Spelling,
    as_typed,
    is_same,
    merged,
    origins,
    renames,
    respelt,
)
from printplay.core.toml_lines import KeyPath
from printplay.core.toml_syntax import (
    WIDTH,
    Block,
    Entry,
    closed,
    key_text,
    on_lines,
    on_one_line,
    opened,
    sections_of,
    text_of_sections,
)

_Statement = tuple[Block, Entry]  # a header or a pair, in its block


def with_changes(text: str, before: Data, after: Data, usual: Spelling = as_typed) -> str:
    """The text with whatever differs between two versions of its data. All else is left alone.

    `before` need not be the text's own data: it may be how printplay itself would write that.
    """
    before, after = respelt(before, usual), respelt(after, usual)
    return rewritten(text, merged(tomllib.loads(text), before, after, usual))


def rewritten(text: str, data: Data, keeps_comments: bool = False) -> str:
    """The text, changed as little as will give it that data.

    With `keeps_comments`, those just above a key that is removed stay behind.
    """
    old, new = tomllib.loads(text), respelt(data, as_typed)
    if is_same(old, new):
        return text
    blocks, end = sections_of(text.replace("\r\n", "\n"))
    statements = [(block, entry) for block in blocks for entry in (block.head, *block.entries)]
    _Table(blocks, statements, (), (), is_inline=False).change(old, new)
    for _, entry in statements if keeps_comments else ():
        if entry.is_gone and "#" in entry.split_lead()[1]:
            entry.lead += "\n"  # a comment that stands apart outlives its entry
    changed = text_of_sections(blocks, end)
    changed = changed if text.strip() else changed.strip() + "\n"
    is_crlf = text.count("\r\n") * 2 > text.count("\n")
    return changed.replace("\n", "\r\n") if is_crlf else changed


@dataclass
class _Table:
    """All that is said of one table. `path` is as it was read, and `names` as it now is."""

    blocks: list[Block]
    statements: list[_Statement]
    path: KeyPath
    names: KeyPath
    is_inline: bool

    def change(self, old: Data, new: Data) -> None:
        depth, was, children = len(self.path), renames(old, new), self._children()
        kept = [key for key in new if key in old]
        is_a_collection = all(isinstance(value, Mapping | list) for value in new.values())
        if depth and is_a_collection and kept != [key for key in old if key in new]:
            self._reorder([was.get(key, key) for key in new])
        earlier: list[_Statement] = []
        for key, value in new.items():
            name = was.get(key, key)
            own = children.pop(name, [])
            for block, entry in own if name != key else ():
                if entry is block.head or len(block.head.path) <= depth:
                    entry.rename(depth, key)
            if not (own and self._change_child(own, name, key, old[name], value)):
                added = self._add(key, value, earlier + own, old)
                if own:  # it is another type of value now
                    first, entry = own[0][1], added[0][1]
                    above = first.split_lead()[1].rpartition("\n")[0]
                    entry.lead = entry.split_lead()[0] + above + entry.split_lead()[1]
                    entry.beside = first.beside
                    _remove(own)
                own = added
            earlier += own
        for own in children.values():
            _remove(own)

    def _children(self) -> dict[str | int, list[_Statement]]:
        depth, children = len(self.path), defaultdict(list)
        for block, entry in self.statements:
            if len(entry.path) > depth:
                children[entry.path[depth]].append((block, entry))
        return children

    def _within(self, own: list[_Statement], name: str | int, key: str | int) -> "_Table":
        return _Table(self.blocks, own, (*self.path, name), (*self.names, key), self.is_inline)

    def _change_child(self, own: list[_Statement], name: str, key: str, old: Any, new: Any) -> bool:
        """False, if it must be written afresh."""
        (block, entry), child = own[0], self._within(own, name, key)
        if is_same(old, new):
            return True
        if entry is not block.head and entry.path == child.path:
            _change_value(entry, old, new, self.is_inline)
        elif isinstance(old, Mapping) and isinstance(new, Mapping) and (new or child._own_block()):
            child.change(old, new)
        elif isinstance(old, list) and isinstance(new, list) and {*map(type, new)} == {dict}:
            child._change_tables(old, new)
        else:
            return False
        return True

    def _own_block(self) -> Block | None:
        heads = (block for block, entry in self.statements if entry is block.head)
        return next((block for block in heads if block.head.path == self.path), None)

    def _change_tables(self, old: list[Data], new: list[Data]) -> None:
        """An [[array of tables]], whose tables are gathered where the first was."""
        children, wanted = self._children(), list[Block]()
        place = self.blocks.index(self.statements[0][0])
        others = [block for block in self.blocks if block not in _headed(self.statements)]
        for table, origin in zip(new, origins(old, new), strict=True):
            if origin is None:
                wanted += _new_sections(self.names, table, brackets=2)
            else:
                own = children.pop(origin)
                names, blocks = (*self.names, origin), _headed(own)
                _Table(blocks, own, (*self.path, origin), names, False).change(old[origin], table)
                wanted += blocks
        for own in children.values():
            _remove(own)
            wanted += _headed(own)
        self.blocks[:] = [*others[:place], *wanted, *others[place:]]

    def _reorder(self, names: list[str]) -> None:
        depth, ranks = len(self.path), {name: n for n, name in enumerate(names)}

        def rank(entry: Entry) -> int:
            return ranks.get(str(entry.path[depth]), len(ranks))

        moving = [block for block in _headed(self.statements) if len(block.head.path) > depth]
        ordered = iter(sorted(moving, key=lambda block: rank(block.head)))
        self.blocks[:] = [next(ordered) if block in moving else block for block in self.blocks]
        if block := self._own_block():
            block.entries.sort(key=rank)

    def _add(self, key: str, value: Any, earlier: list[_Statement], old: Data) -> list[_Statement]:
        """It goes after those that are `earlier`, and is written as its kin are."""
        depth, home = len(self.path), self._own_block()
        pairs = [
            (b, e) for b, e in self.statements if e is not b.head and len(b.head.path) <= depth
        ]
        below = [block for block in _headed(self.statements) if len(block.head.path) > depth]
        if isinstance(value, Mapping) and not self.is_inline:
            has_inline_kin = any(isinstance(old.get(str(e.path[depth])), Mapping) for _, e in pairs)
            is_long = len(on_one_line(value)) > WIDTH - 15
            if not depth or not (pairs and (has_inline_kin or not is_long)):
                return self._insert(_new_sections((*self.names, key), value), earlier, below)
        if not (home or pairs):  # only the tables below it have had headers
            home = _new_sections(self.names, {})[0]
            home.head.path = self.path
            self.blocks.insert(min(map(self.blocks.index, below)), home)
            self.statements.append((home, home.head))
        block = home or pairs[-1][0]
        previous = next((e for b, e in reversed(earlier) if b is block and e is not b.head), None)
        if previous:
            place = block.entries.index(previous) + 1
        else:
            place = 0 if home else block.entries.index(pairs[-1][1]) + 1
        indent = block.entries[0].lead.rpartition("\n")[2] if block.entries else ""
        entry = Entry(
            lead=" " if self.is_inline else "\n" + indent,
            value=(on_one_line if self.is_inline else on_lines)(value),
            path=(*self.path, key),
            key=key_text((*self.names[len(block.head.path) :], key)),
            marks=("", " = "),
        )
        block.entries.insert(place, entry)
        return [(block, entry)]

    def _insert(
        self, new: list[Block], earlier: list[_Statement], below: list[Block]
    ) -> list[_Statement]:
        before = [*_headed(earlier), *filter(None, [self._own_block()])]
        if before or not below:
            before = before or [block for block, _ in self.statements]
            place = max(map(self.blocks.index, before)) + 1
        else:
            place = min(map(self.blocks.index, below))
        self.blocks[place:place] = new
        return [(block, block.head) for block in new]


def _headed(statements: list[_Statement]) -> list[Block]:
    return [block for block, entry in statements if entry is block.head]


def _remove(statements: list[_Statement]) -> None:
    for _, entry in statements:
        entry.is_gone = True


def _new_sections(path: KeyPath, table: Data, brackets: int = 1) -> list[Block]:
    """A table that holds only tables needs no header of its own."""
    is_a_group = brackets == 1 and len(path) == 1 and {*map(type, table.values())} == {dict}
    head = Entry("\n\n", path=path, key=key_text(path), marks=("[" * brackets, "]" * brackets))
    own, below = Block(head), list[Block]()
    for key, value in table.items():
        if isinstance(value, Mapping) and (is_a_group or len(on_one_line(value)) > WIDTH - 15):
            below += _new_sections((*path, key), value)
        else:
            own.entries.append(Entry("\n", on_lines(value), (), key_text([key]), ("", " = ")))
    return below if is_a_group else [own, *below]


def _change_value(entry: Entry, old: Any, new: Any, is_inline: bool) -> None:
    is_table = isinstance(old, Mapping) and isinstance(new, Mapping)
    is_list = isinstance(old, list) and isinstance(new, list)
    fresh = (on_one_line if is_inline else on_lines)(new)
    has_outgrown = "\n" in fresh and "\n" not in entry.value and is_list and len(new) > len(old)
    if not ((is_table and old and new) or (is_list and not has_outgrown)):
        entry.value = fresh
        return
    block = opened(entry)
    was = block.entries[:]
    if is_table:
        statements = [(block, each) for each in (block.head, *was)]
        _Table([block], statements, entry.path, entry.path, is_inline=True).change(old, new)
    else:
        block.entries = list(_changed_items(was, old, new))
    entry.value = closed(block, was) if was or "\n" in entry.value else fresh


def _changed_items(items: list[Entry], old: list[Any], new: list[Any]) -> Iterator[Entry]:
    for value, origin in zip(new, origins(old, new), strict=True):
        if origin is None:
            yield Entry(" ", on_one_line(value))
            continue
        if not is_same(old[origin], value):
            _change_value(items[origin], old[origin], value, is_inline=True)
        yield items[origin]
