"""The forms that people really write: each reads as the clean file does, or is refused clearly."""

from dataclasses import replace

import pytest

from game.editor.model.opening import open_document
from game.geometry.vector import Vector
from game.level.format.reader import parse_level, read_level
from game.level.level import LevelError

ROWS = [
    ("Wall", "-12", "30", "90"),
    ("Tank", "25.5", "-8", "0"),
    ("Checkpoint", "0", "5", "0"),
    ("Checkpoint", "70", "90.25", "270"),
]
GATES = "Checkpoint 0 5 0\nCheckpoint 70 90 90\n"


def written(pattern, ending="\n"):
    return ending.join(pattern.format(*row) for row in ROWS)


CLEAN = written("{} {} {} {}") + "\n"


def objects(text):
    return [
        (each.kind.word, each.position.x, each.position.z, each.value)
        for each in parse_level(text).objects
    ]


def refusal(text):
    with pytest.raises(LevelError) as caught:
        parse_level(text)
    return caught.value


def test_a_clean_file_gives_its_objects_in_order():
    assert objects(CLEAN) == [(word, *map(float, numbers)) for word, *numbers in ROWS]


AS_CLEAN = {
    "no final newline": CLEAN.rstrip(),
    "CRLF": written("{} {} {} {}", "\r\n"),
    "CR": written("{} {} {} {}", "\r"),
    "blank lines": written("{} {} {} {}", "\n \n\n"),
    "tabs and runs of spaces": written("  {}\t{}   {}\t\t{} "),
    "no-break spaces": written("{}\u00a0{}\u00a0{}\u00a0{}"),
    "hash comments": "# mine\n" + written("{} {} {} {}# 1 2 3"),
    "slash comments": "// mine\n" + written("{} {} {} {} // 1, 2; 3"),
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "model names": written("{}.x {} {} {}"),
    "colons": written("{}: {} {} {}"),
    "commas": written("{},{},{},{}"),
    "commas and spaces": written("{}, {}, {}, {}"),
    "commas after a space": written("{} {},{},{}"),
    "spaces before commas": written("{} {} ,{} ,{}"),
    "uneven commas": written("{} {},{}, {}"),
    "one comma": written("{}, {} {} {}"),
    "spreadsheet padding": ",,,\n" + written("{},{},{},{},,"),
    "quoted cells": written('"{}","{}","{}","{}"'),
    "single quotes": written("'{}' '{}','{}','{}'"),
    "a whole row in quotes": written('"{},{},{},{}"'),
    "semicolons": written("{};{};{};{}"),
    "semicolons after a space": written("{} {}; {}; {};"),
    "decimal commas and spaces": CLEAN.replace(".", ","),
    "decimal commas and semicolons": written("{};{};{};{}").replace(".", ","),
    "decimal commas and commas": written("{}, {}, {}, {}").replace(".", ","),
    "decimal commas in quotes": written('{},"{}","{}",{}').replace(".", ","),
    "typeset minus signs": CLEAN.replace("-", "\u2212"),
    "degree signs": written("{} {} {} {}°"),
    "odd rotations": CLEAN.replace(" 90\n", " -630\n").replace(" 0\n", " -0.000003\n"),
    "missing rotations": CLEAN.replace(" 0\n", "\n"),
    "exact repeats": CLEAN + CLEAN,
    "extra numbers": written("{} {} {} {} 1 2.5 -3"),
    "nothing to place": "Skybox 0 -960 0\nGround 0 0 0\n" + CLEAN + "Cross 0 0 0",
}


@pytest.mark.parametrize("form", AS_CLEAN)
def test_reads_as_clean_with_no_note(form):
    assert objects(AS_CLEAN[form]) == objects(CLEAN)
    assert parse_level(AS_CLEAN[form]).notes == ()


WITH_A_NOTE = {
    "title": ("My course\n" + CLEAN, "title"),
    "title that starts with a type": ("By me\nTank Alley 2\n" + CLEAN, "title"),
    "title with a comment": ("Tank Alley // my first track\n" + CLEAN, "title"),
    "header": ("Type,X,Z,Rotation\n" + written("{},{},{},{}"), "header"),
    "height column": (written("{} {} 0 {} {}"), "height"),
    "three angles": (written("{} {} 0 {} 5 {} 7"), "height"),
    "unknown type": (CLEAN + "Barel 1 2 0", "did you mean 'Barrel'"),
    "unknown theme": ("# theme: moon\n" + CLEAN, "noon, canyon"),
}


@pytest.mark.parametrize("form", WITH_A_NOTE)
def test_reads_as_clean_with_a_note(form):
    text, words = WITH_A_NOTE[form]
    assert objects(text) == objects(CLEAN)
    assert words in parse_level(text).notes[0]


@pytest.mark.parametrize("word", ["Road", "Waypoint"])
@pytest.mark.parametrize(
    ("given", "meant"),
    [("123123", "123"), ("12311231", "1231"), ("11223", "123"), ("123425", "123425")],
    ids=["pasted twice", "closed, and pasted twice", "lines doubled", "crossing itself"],
)
def test_a_loop_may_return_to_a_point_but_is_not_driven_twice(word, given, meant):
    level = parse_level("".join(f"{word} {x} 5 20\n" for x in given))
    assert [placed.position.x for placed in level.objects] == [int(x) for x in meant]


def test_a_repeated_start_is_one_slot():
    level = parse_level("Start 1 5 0\nStart 9 5 0\nStart 1 5 0")
    assert [placed.position.x for placed in level.objects] == [1, 9]


def test_each_unknown_word_gets_one_note():
    assert len(parse_level(CLEAN + "Bush 1 2 0\nbush 3 4 0\nPaving 5 6 0").notes) == 2


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("HiddenWall", "Wall"),
        ("IsleStraight", "Isle"),
        ("TankLarge2", "Tank"),
        ("Tower", "Tribune"),
        ("Flare", "Bomb"),
        ("Dummy", "Waypoint"),
        ("race2", "Start"),
    ],
)
def test_other_words_for_a_type(word, kind):
    assert objects(f"{word} 1 2 3") == [(kind, 1, 2, 3)]


def test_settings_are_comments():
    level = parse_level("# name: Salt #2\n# Laps: 5\n#theme: Night\n# author-time: 61.5\n" + CLEAN)
    assert (level.name, level.laps, level.theme, level.author_time) == ("Salt #2", 5, "night", 61.5)


def test_a_file_with_a_byte_order_mark_and_any_extension(tmp_path):
    path = tmp_path / "mine.lvl"
    path.write_text(CLEAN, encoding="utf-8-sig")
    assert read_level(path) == parse_level(CLEAN, "mine")


def test_three_numbers_that_may_be_x_y_z_are_refused_unless_the_file_is_marked():
    text = "Checkpoint 0 0 0\nCheckpoint 50 0 120"
    assert "add a rotation" in refusal(text).cause
    assert "# dunesling: 1" in refusal(text).cause
    assert objects("# dunesling: 1\n" + text)[1] == ("Checkpoint", 50, 0, 120)


def test_gates_in_a_row_along_x_are_not_ambiguous():
    assert objects("Checkpoint 0 0 90\nCheckpoint 50 0 90")[1] == ("Checkpoint", 50, 0, 90)


def test_a_marked_file_has_no_height_column():
    assert objects("# dunesling: 1\nCheckpoint 9 0 40 90")[0] == ("Checkpoint", 9, 0, 40)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(written("{}\n{}\n{}\n{}"), "one value a line"), ("1 0 5 0\n1 70 90 90", "type word")],
)
def test_other_layouts_are_refused_with_a_right_line(text, cause):
    assert cause in refusal(text).cause
    assert "Checkpoint 10 120 90" in refusal(text).cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Wall 1O 5 0", "'1O'"),
        ("Wall 1 nan 0", "'nan'"),
        ("Wall 1 5 inf", "'inf'"),
        ("Wall 1e999 5 0", "not a number"),
        ("Wall,,5,0", "x is ''"),
        ("Wall;1 20;5;0", "'1 20'"),
        ('Wall,"1,10.5",5,0', "'1,10.5'"),
        ('Wall "1 10" 5 0', "'1 10'"),
        ('Wall,"1,200",5,0', "could be 1200 or 1.2"),
        ("Wall,1,5,#REF!", "rotation is '#REF!'"),
        ("Wall 5", "needs an x and a z"),
        ("Wall 20001 0 0", "20,000"),
        ("Road 0 0 7.9", "8 to 120"),
        ("Road 0 0 121", "8 to 120"),
        ("Pace 0 0 -3", "above 0"),
        ("# laps: 100", "1 to 99"),
        ("# dunesling: 2", "newer"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    error = refusal(GATES + line)
    assert error.located("a.txt").startswith("a.txt:3: ")
    assert cause in error.cause


@pytest.mark.parametrize(
    "line", ["Wall nan nan 0", "Wall abc 40 0", "Wall,#REF!,40,0", "Wall,####,40,0"]
)
def test_a_bad_first_object_is_not_taken_for_a_title(line):
    assert refusal(line + "\n" + GATES).line == 1


@pytest.mark.parametrize("line", ["Wall 1 2 0 Tank 5 6 0", "Wall,1,2,tank.x,5,6"])
def test_a_second_object_on_a_line_is_not_lost_in_silence(line):
    error = refusal(GATES + line)
    assert (error.line, error.cause) == (3, "two objects share this line; give each its own")


def test_words_after_an_object_are_not_a_second_one():
    wall = parse_level(GATES + "Wall 1 2 90 beside tank 3").objects[-1]
    assert (wall.kind.word, wall.position, wall.value) == ("Wall", Vector(1, 2), 90)


def test_too_many_objects():
    assert "20,000 objects" in refusal("Wall 1 2 3\n" * 20_001).cause


@pytest.mark.parametrize(
    ("data", "cause", "line"),
    [
        (b"#" * 2_000_001, "2 MB", 0),
        (GATES.encode() + "# café".encode("latin-1"), "UTF-8", 3),
        (GATES.encode("utf-8-sig") + "# été".encode("latin-1"), "UTF-8", 3),
        (GATES.replace("\n", "\r").encode() + "été".encode("mac-roman"), "UTF-8", 3),
        (GATES.encode("utf-16"), "UTF-8", 1),
    ],
    ids=["too big", "Latin-1", "Latin-1 after a mark", "old Mac", "UTF-16"],
)
def test_files_that_are_refused_unread(tmp_path, data, cause, line):
    path = tmp_path / "level.txt"
    path.write_bytes(data)
    with pytest.raises(LevelError, match=cause) as caught:
        read_level(path)
    assert caught.value.line == line


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " "])
@pytest.mark.parametrize("cell", ["-1,100.5", "-1.100,5", "-1 100,5", "-1\u202f100.5", "-1'100.5"])
def test_a_quoted_cell_with_a_thousands_mark_is_one_number(separator, cell):
    assert objects(separator.join(["Wall", "40", f'"{cell}"', "90"])) == [("Wall", 40, -1100.5, 90)]


@pytest.mark.parametrize(
    "line", ["Wall;40;1.100,5;90", "Wall\t40\t1,100.5\t90", "Wall,40,1\u00a0100.5,90"]
)
def test_a_thousands_mark_that_is_not_the_separator_needs_no_quotes(line):
    assert objects(line) == [("Wall", 40, 1100.5, 90)]


@pytest.mark.parametrize("line", ["Wall 1,200 5 0", 'Wall;"1,200";5;0', "Wall;1.200;5;0,0"])
def test_a_mark_that_reads_two_ways_is_a_decimal_one_with_a_note(line):
    assert objects(line) == [("Wall", 1.2, 5, 0)]
    assert "if you mean 1200" in parse_level(line).notes[0]


def test_other_decimal_commas_in_the_file_settle_the_doubt_in_the_editor_too():
    text = 'Wall,"1,200",5,0\nTank,"2,5",9,0'
    assert objects(text)[0] == ("Wall", 1.2, 5, 0)
    assert parse_level(text).notes == ()
    assert open_document(text)[1] == []


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_a_line_with_a_thousands_mark_keeps_its_separator_when_edited(separator):
    document, _ = open_document(separator.join(["Wall", "40", '"1,100.5"', "90"]))
    row = next(row for row in document.rows if row.placed)
    written_again = replace(row, is_edited=True).written(with_height=False)
    assert written_again.split(separator) == ["Wall", "40", "1100.5", "90"]
