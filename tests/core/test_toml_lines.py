from printplay.core.toml_lines import lines_of_keys

TEXT = '''\
story = """
do = [1,
"""  # do = 2
roll = [1.5, [2],
  # "x",
  "a, ]",
]
[spaces]
mine = { do = "}" }
"4.5".do = 1979-05-27 07:32:00
[[decks.a.cards]]
[[decks.a.cards]]
do = ''
'''


def test_each_key_and_item_has_the_line_that_it_stands_on():
    lines = lines_of_keys(TEXT)
    assert ("do",) not in lines
    assert [lines["roll", index] for index in range(3)] == [4, 4, 6]
    assert [lines["spaces", key, "do"] for key in ("mine", "4.5")] == [9, 10]
    assert (lines["decks", "a", "cards", 0], lines["decks", "a", "cards", 1, "do"]) == (11, 13)
