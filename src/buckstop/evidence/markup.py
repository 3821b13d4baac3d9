"""Text as its reader sees it: Markdown emphasis, inline HTML and LaTeX are resolved, and every place maps back."""

from __future__ import annotations

import re
from html import unescape

from buckstop.evidence.plain_text import PlainText

_COMMANDS = {"times": "×", "cdot": "×", "ast": "×", "div": "/", "pm": "±", "sim": "~", "sqrt": "√", "pi": "π"}
_COMMANDS |= {"mu": "μ", "micro": "μ", "upmu": "μ", "Omega": "Ω", "ohm": "Ω", "Delta": "Δ", "eta": "η", "%": "%"}
_COMMANDS |= {"theta": "θ", "Theta": "θ", "circ": "°", "degree": "°", "celsius": "°C", "$": "$", "_": "_", "*": "×"}
_COMMANDS |= dict.fromkeys(("approx", "simeq", "cong", "approxeq"), "≈") | dict.fromkeys(("le", "leq", "leqslant"), "≤")
_COMMANDS |= dict.fromkeys(("ge", "geq", "geqslant"), "≥") | dict.fromkeys(("to", "rightarrow"), "→")
_COMMANDS |= dict.fromkeys(("quad", "qquad", "Rightarrow", "implies"), " ; ") | {"lt": "<", "gt": ">", "~": "~"}
_COMMANDS |= dict.fromkeys((",", ";", ":", " ", "\\"), " ") | {"max": "max", "min": "min", "|": "/", "-": "-", ".": "."}
# The space after these belongs to the command: \mu H is μH.
_GLUED = ("μ", "Δ", "°")
_MARKUP = re.compile(
    r"(?P<math>\$\$|\\[][()])|(?P<dollar>\$)|(?P<gone>\\(?:begin|end|tag|label|color)\{[\w*]{1,20}\}|~~|`+|\r)"
    r"|(?P<command>\\(?:[A-Za-z]+|.))|(?P<degree>\^\{?\\circ\}?)|(?P<brace>[_^]?\{|\})|(?P<stars>\*+|(?<!\w)__|__(?!\w))"
    r"|(?P<tag></?(?:sub|sup|br|b|i|u|em|strong|code|span|mark) ?/?>)|(?P<entity>&#?\w{2,8};)"
    r"|(?P<link>https?://[!-'*-{]{1,500})|(?P<space> +)|(?P<plain>[^$\\~`\r^_{}*<& \nh,]+|.)",
    re.S,
)
_INLINE_MATH = re.compile(r"\$(?:[^\s$](?:[^$\n]{0,600}[^\s$])?|[^$\n]{0,600}[\\=][^$\n]{0,600})\$(?!\d)")
_POWER = re.compile(r"(?<=[A-Za-z\d)])\*\*(?=[23](?![\w.*]))|(?<=10)\*\*(?=-\d)")
_PRODUCT = re.compile(r"(?<=[A-Za-z\d)%Ω])\*(?=[A-Za-z\d(.Δπ])|(?<=\S )\*(?= \S)")
_LONGEST_DISPLAY = 2000


class Prose:
    """`text` has 47 μH for `47\\,\\mu\\text{H}`, ((a)/(b)) for a fraction, and a displayed formula on one line."""

    def __init__(self, given: str) -> None:
        self._plain = PlainText(given)
        self._pieces: list[str] = []
        self._origins: list[int] = []
        self._closers: list[str] = []
        self._next_group = ("", "")
        self._math_end = -1
        for match in _MARKUP.finditer(self._plain.text):
            self._take(match)
        self.text = "".join(self._pieces)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a non-empty stretch of `text` stands in the text as given, with the braces that it opened."""
        first, last = self._plain.span(self._origins[start], self._origins[end - 1] + 1)
        given = self._plain.given
        if given[last - 1] == "\\" and (command := re.match(r"[A-Za-z]+|.", given[last : last + 12])):
            last += command.end()
        while given.startswith("}", last) and given.count("{", first, last) > given.count("}", first, last):
            last += 1
        return first, last

    def _take(self, match: re.Match[str]) -> None:
        kind, written, at = match.lastgroup, match[0], match.start()
        if kind == "plain" and written not in ("\n", "&", "~", ","):
            self._pieces.append(written)
            self._origins += range(at, match.end())
        elif kind == "space" or (written == "\n" and at < self._math_end):
            self._space(len(written), at)
        else:
            self._emit(self._resolved(match), at)

    def _resolved(self, match: re.Match[str]) -> str:
        written = match[0]
        match match.lastgroup:
            case "math" | "dollar":
                return self._delimiter(written, match.start())
            case "command":
                return self._command(written[1:])
            case "brace":
                return self._brace(written)
            case "stars":
                text, at = match.string, match.start()
                is_bullet = written == "*" and text.startswith(" ", at + 1) and self._starts_line()
                return "-" if is_bullet else "^" if _POWER.match(text, at) else "×" if _PRODUCT.match(text, at) else ""
            case "tag":
                return {"<sub>": "_", "<sup>": "^"}.get(written, ";" if "br" in written else "")
            case "entity":
                return PlainText(unescape(written)).text
            case "plain":
                return self._mark(written, match.start())
        return "°" if match.lastgroup == "degree" else ""

    def _mark(self, written: str, at: int) -> str:
        if written == "\n":
            self._closers.clear()
        if written == "," and self._closers[-1:] == [" "]:
            return "_"
        return " " if written in "&~" and at < self._math_end else written

    def _delimiter(self, written: str, at: int) -> str:
        text = self._plain.text
        if at <= self._math_end or written in ("\\)", "\\]"):
            return ""
        if written == "$":
            inline = _INLINE_MATH.match(text, at)
            self._math_end = inline.end() - 1 if inline else -1
            return "" if inline else written
        closer = {"\\(": "\\)", "\\[": "\\]"}.get(written, written)
        self._math_end = text.find(closer, at + 2, at + _LONGEST_DISPLAY)
        return ""

    def _command(self, name: str) -> str:
        if name.endswith("frac"):
            self._next_group = ("((", ")/")
        elif name == "sqrt":
            self._next_group = ("(", ")")
        elif _COMMANDS.get(name) == "Ω" and self._pieces[-1:] == [" "] and self._pieces[-2][-1] in "kmM":
            self._pieces.pop()
            self._origins.pop()
        return _COMMANDS.get(name, "")

    def _brace(self, written: str) -> str:
        if written == "}":
            closer = self._closers.pop() if self._closers else ""
            if closer == ")/":
                self._next_group = ("(", "))")
            return closer
        opener, closer = {"_{": ("_", " "), "^{": ("^(", ")")}.get(written, self._next_group)
        self._next_group = ("", "")
        self._closers.append(closer)
        return opener

    def _starts_line(self) -> bool:
        return not "".join(self._pieces[-3:]).rpartition("\n")[2].strip()

    def _space(self, width: int, at: int) -> None:
        """Indentation is kept, since it nests a list."""
        if not self._pieces or self._pieces[-1] == "\n":
            self._pieces.append(" " * width)
            self._origins += [at] * width
        else:
            self._emit(" ", at)

    def _emit(self, piece: str, at: int) -> None:
        last = self._pieces[-1] if self._pieces else "\n"
        if piece and not (piece == " " and (last[-1] in " \n" or last in _GLUED)):
            self._pieces.append(piece)
            self._origins += [at] * len(piece)
