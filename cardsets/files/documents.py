"""JSON, TOML and XML, parsed within bounds."""

import json
import re
import tomllib
from typing import TYPE_CHECKING, Any

from cardsets import limits
from cardsets.files.report import Report

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_XML = re.compile(r"\s*+<(?:\?xml|!--|\w+[^<>]*>\s*+<)")
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
# tomllib takes quadratic time and memory over a dotted key.
_LONG_KEY = re.compile(r"""\.(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){40}""")
_TOO_DEEP = "Its values are nested too deeply."


class TomlFault(Exception):
    """A mistake in TOML's syntax."""

    def __init__(self, line: int, text: str) -> None:
        super().__init__(text)
        self.line = line


def is_json(text: str, report: Report) -> bool:
    return report.path.suffix.lower() == ".json" or _JSON.match(text) is not None


def parse_json(text: str, report: Report) -> Any:
    refuse_too_many_values(text, report)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        cause = f"This is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}."
        raise report.fatal(cause, f"line {error.lineno}") from None
    except ValueError:
        raise report.fatal("It holds a number that is far too long.") from None
    except RecursionError:
        raise report.fatal(_TOO_DEEP) from None


def is_xml(text: str) -> bool:
    return _XML.match(text) is not None


def parse_xml(text: str, report: Report) -> "Element":
    from xml.etree.ElementTree import ParseError, fromstring

    if "<!ENTITY" in text:
        raise report.fatal("This XML defines entities, which no deck needs.")
    if text.count("<") > limits.LIST_LINES:
        raise report.over_limit(limits.LIST_LINES, "tags")
    try:
        return fromstring(text.lstrip())
    except ParseError as error:
        raise report.fatal(f"This is not valid XML: {error}.") from None


def parse_toml(text: str) -> dict[str, Any]:
    if key := _LONG_KEY.search(text):
        raise TomlFault(text.count("\n", 0, key.start()) + 1, _TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        lines = text.rstrip().split("\n")
        line = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        cause = _TOML_PLACE.sub("", str(error))[:200]
        raise TomlFault(line, f"This is not valid TOML: {cause}.{_hint(lines[line - 1])}") from None
    except ValueError:
        raise TomlFault(1, "A number is far too long.") from None
    except RecursionError:
        raise TomlFault(1, _TOO_DEEP) from None


def refuse_too_many_values(text: str, report: Report) -> None:
    """Millions of empty lists fit in a small file, and not in memory."""
    if 3 * (text.count("[") + text.count("{")) > limits.FILE_VALUES or (
        text.count(",") + text.count("=") > limits.FILE_VALUES
    ):
        raise report.over_limit(limits.FILE_VALUES, "values")


def _hint(line: str) -> str:
    value = line.partition("=")[2].strip()
    if value[:1] in tuple("“”„‘’"):
        return ' Use straight quotes (").'
    if "\\" in value:
        return " Write a path with / or between single quotes."
    return ' Text goes between quotes (").' if value[:1].isalnum() and '"' not in value else ""
