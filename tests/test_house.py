"""The shape of the code, where import-linter cannot see it, and the manual's links."""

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
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
}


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
    named = set(re.findall(r"`([\w/]+/\w+\.py)`", " ".join(PAGES.values())))
    assert named
    assert {
        it for it in named if not ((ROOT / it).exists() or (ROOT / "game" / it).exists())
    } == set()


def without_code_blocks(text):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", text)


def anchors(text):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", without_code_blocks(text))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links():
    """Each link or picture: its page, the file that it leads to, and any anchor."""
    for page, text in PAGES.items():
        for link in re.findall(r"\]\(([^)\s]+)\)", without_code_blocks(text)):
            if not re.match(r"\w+:", link):
                path, _, anchor = link.partition("#")
                yield page, (page.parent / path).resolve() if path else page, anchor


def test_every_link_anchor_and_picture_in_the_manual_is_there():
    links = [*relative_links()]
    assert any(anchor for _, _, anchor in links)
    assert [
        f"{page.relative_to(ROOT)}: {file.name}#{anchor}"
        for page, file, anchor in links
        if not file.exists() or (anchor and anchor not in anchors(PAGES.get(file, "")))
    ] == []


def test_every_page_of_the_manual_is_linked_from_another():
    linked = {file for page, file, _ in relative_links() if file != page}
    assert [page.name for page in PAGES if page not in linked] == []
