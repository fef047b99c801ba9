"""Brings each language's .po file up to date with the source, and compiles it.

    python -m tools.translations [CODE ...]      all of them if none is named

It then lists what is still wrong, and fails if anything is.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract

from game.engine.text.languages import ENGLISH, FOLDER, NAMES
from tools.environment import ROOT

CODES = [code for code in NAMES if code != ENGLISH]
_SOURCES = sorted(
    [*ROOT.glob("game/**/*.py"), *ROOT.glob("tools/packages/*.py"), ROOT / "main.py"],
    key=Path.as_posix,
)
_LOCALES = {"pt": "pt_BR"}
_HEADER = "# Moonlit Patience. Model-translated: docs/makers/translating.md says how to correct it."


@cache
def template() -> Catalog:
    catalog = Catalog()
    keywords = {"tr": (1,), "tr_plural": (1, 2), "tr_context": ((1, "c"), 2)}
    for file in _SOURCES:
        with file.open("rb") as source:
            for _, message, _, context in extract("python", source, keywords):
                place = file.relative_to(ROOT).as_posix().removeprefix("game/")
                catalog.add(message, locations=[(place, 0)], context=context)
    return catalog


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(content := BytesIO(), catalog)
    return content.getvalue()


def _blank(code: str) -> Catalog:
    return Catalog(
        _LOCALES.get(code, code),
        header_comment=_HEADER,
        project="Moonlit Patience",
        version="2",
        msgid_bugs_address=" ",
        last_translator="A language model",
        language_team="none",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def update(code: str) -> None:
    path = FOLDER / f"{code}.po"
    catalog = read(code) if path.exists() else _blank(code)
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))


def forms_of(words: object) -> list[str]:
    return [*words] if isinstance(words, tuple | list) else [str(words or "")]


def _placeholders(words: str) -> set[str] | None:
    try:
        fields = [field[1:] for field in Formatter().parse(words) if field[1] is not None]
    except ValueError:
        return None
    return {f"{name}{how or ''}{cast or ''}" for name, how, cast in fields}


def _key(message: Message) -> tuple[str | None, ...]:
    return message.context, *forms_of(message.id)


def faults(catalog: Catalog) -> Iterator[str]:
    wanted = {_key(message) for message in template() if message.id}
    found = {_key(message): message for message in catalog if message.id}
    yield from (f"missing: {key[1]!r}" for key in wanted - found.keys())
    yield from (f"stale: {key[1]!r}" for key in found.keys() - wanted)
    for key, message in found.items():
        forms, count = forms_of(message.string), catalog.num_plurals if message.pluralizable else 1
        if message.fuzzy or len(forms) != count or not all(forms):
            yield f"untranslated: {key[1]!r}"
        elif any(_placeholders(form) != _placeholders(forms_of(message.id)[-1]) for form in forms):
            yield f"wrong placeholder: {key[1]!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Updates and compiles the translations.")
    parser.add_argument("codes", nargs="*", help=", ".join(CODES))
    codes = parser.parse_args().codes or CODES
    if unknown := set(codes) - set(CODES):
        parser.error(f"add {', '.join(unknown)} to game/engine/text/languages.py first")
    for code in codes:
        update(code)
    wrong = [f"{code}: {fault}" for code in codes for fault in faults(read(code))]
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
