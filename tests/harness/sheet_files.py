from scion.rules import Character
from scion.rules.notation import sheet_files


def read_sheets(content, format, catalog):
    """As blank characters would have them."""
    return [one.onto(Character("")) for one in sheet_files.read_sheets(content, format, catalog)]
