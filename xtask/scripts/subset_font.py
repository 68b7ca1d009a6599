"""Cuts one face out of a font collection, keeps only the given characters, and renames it.

Usage: subset_font.py COLLECTION FACE FAMILY STYLE CHARACTERS_FILE OUTPUT
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTCollection, TTFont  # type: ignore[import-untyped]

COPYRIGHT, FAMILY, STYLE, UNIQUE_ID, FULL_NAME, VERSION, POSTSCRIPT_NAME = range(7)
LICENCE, LICENCE_URL = 13, 14


def main(collection: str, face: str, family: str, style: str, characters_file: str, output: str) -> None:
    font = find_face(collection, face)
    characters = set(Path(characters_file).read_text(encoding="utf-8"))
    add_narrow_space(font)
    missing = sorted(c for c in characters if ord(c) not in font.getBestCmap())
    if missing:
        print(f"warning: {face} has no glyph for {' '.join(missing)}", file=sys.stderr)
    use_latin_ellipsis(font)
    keep_only(font, characters)
    rename(font, family, style)
    font.save(output)


def find_face(collection: str, face: str) -> TTFont:
    for number, font in enumerate(TTCollection(collection, lazy=True).fonts):
        if font["name"].getDebugName(FAMILY) == face:
            # With the old timestamp, the same characters always give the same file.
            return TTFont(collection, fontNumber=number, recalcTimestamp=False)
    sys.exit(f"{collection} has no face named {face}")


def add_narrow_space(font: TTFont) -> None:
    """French puts one before ! and ?. The font has none, but its no-break space is narrow enough."""
    space = font.getBestCmap()[ord("\N{NO-BREAK SPACE}")]
    for character_map in font["cmap"].tables:
        if character_map.isUnicode() and character_map.cmap:
            character_map.cmap[ord("\N{NARROW NO-BREAK SPACE}")] = space


def use_latin_ellipsis(font: TTFont) -> None:
    """Menus in every language put the dots on the baseline; the font's default centres them."""
    centred = font.getBestCmap()[ord("…")]
    table = font["GSUB"].table
    latin = next(record.Script for record in table.ScriptList.ScriptRecord if record.ScriptTag == "latn")
    features = [table.FeatureList.FeatureRecord[index] for index in latin.DefaultLangSys.FeatureIndex]
    local_forms = [i for f in features if f.FeatureTag == "locl" for i in f.Feature.LookupListIndex]
    rules = [rule for index in local_forms for rule in table.LookupList.Lookup[index].SubTable]
    forms = [getattr(rule, "ExtSubTable", rule).mapping for rule in rules]
    baseline = next(form[centred] for form in forms if centred in form)
    for character_map in font["cmap"].tables:
        if ord("…") in character_map.cmap:
            character_map.cmap[ord("…")] = baseline


def keep_only(font: TTFont, characters: set[str]) -> None:
    options = subset.Options(
        hinting=False,
        desubroutinize=True,
        layout_features=["kern"],
        name_IDs=[*range(7), LICENCE, LICENCE_URL],
        notdef_outline=True,
    )
    options.drop_tables += ["BASE", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    subsetter.subset(font)


def rename(font: TTFont, family: str, style: str) -> None:
    """A name of its own keeps the subset from hiding the full font where that is installed."""
    full_name = f"{family} {style}"
    postscript_name = f"{family.replace(' ', '')}-{style}"
    names = {
        FAMILY: family,
        STYLE: style,
        UNIQUE_ID: postscript_name,
        FULL_NAME: full_name,
        POSTSCRIPT_NAME: postscript_name,
    }
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [postscript_name]
    outlines[0].FamilyName = family
    outlines[0].FullName = full_name


if __name__ == "__main__":
    main(*sys.argv[1:])
