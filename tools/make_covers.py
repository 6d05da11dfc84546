"""Makes the pictures and words of the studio's first page. Run it with `make previews`."""

import json

from printplay.core.plugins import installed_games
from printplay.games.registry import game_names
from printplay.studio.covers import SHIPPED, picture_of, words_of
from printplay.studio.project.model import CARDS

if __name__ == "__main__":
    names = [*(name for name in game_names() if name not in installed_games()), CARDS]
    SHIPPED.mkdir(exist_ok=True)
    for old in SHIPPED.glob("*.webp"):
        old.unlink()
    for name in names:
        picture_of(name).convert("RGB").save(SHIPPED / f"{name}.webp", quality=85, method=6)
    words = json.dumps({name: words_of(name) for name in names}, indent=2, ensure_ascii=False)
    (SHIPPED / "words.json").write_text(words + "\n", encoding="utf-8")
