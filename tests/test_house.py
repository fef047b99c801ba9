"""The shape of the code, where import-linter cannot see it."""

import ast
import re
from collections import Counter

from tools.environment import ROOT

CLASSES = [
    (file, node)
    for file in sorted((ROOT / "game").rglob("*.py"))
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    if isinstance(node, ast.ClassDef)
]


def test_every_large_class_says_what_it_is():
    large = [node for _, node in CLASSES if node.end_lineno - node.lineno > 40]
    assert large
    assert [node.name for node in large if not ast.get_docstring(node)] == []


def test_a_class_name_has_one_meaning():
    """Each game may have its own of a thing, such as a PackedBoard."""
    names = Counter(node.name for file, node in CLASSES if "games" not in file.parts[-3:-1])
    assert [name for name, count in names.items() if count > 1] == []


def test_no_scene_has_two_parents_and_nothing_subclasses_the_table():
    parents = {node.name: [ast.unparse(base) for base in node.bases] for _, node in CLASSES}

    def is_a_scene(name):
        return name == "Scene" or any(map(is_a_scene, parents.get(name, ())))

    scenes = {name: bases for name, bases in parents.items() if is_a_scene(name)}
    assert "Table" in scenes
    assert [name for name, bases in scenes.items() if len(bases) > 1 or "Table" in bases] == []


def test_every_file_that_the_manual_names_is_there():
    pages = " ".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    named = set(re.findall(r"`([\w/]+/\w+\.py)`", pages))
    assert named
    assert {
        it for it in named if not ((ROOT / it).exists() or (ROOT / "game" / it).exists())
    } == set()
