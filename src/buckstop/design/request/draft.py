"""The spec while it is being filled in, and the wording of its questions."""

from __future__ import annotations

from collections.abc import Iterable

from buckstop.design.request.amounts import Amount, tidy
from buckstop.design.spec import REQUIRED, Constraint, Operand, Question
from buckstop.evidence.facts import Value
from buckstop.language import language_of

_QUESTIONS = {
    "missing": ("What is the {name}?", "请问{name}是多少？"),
    "conflict": ("{quotes} disagree. What is the {name}?", "{quotes}互相矛盾，请问{name}以哪个为准？"),
    "open": ("{quotes} leaves the {name} open. Which one value holds?", "{quotes}没有确定{name}，请问按哪个值设计？"),
    "rails": (
        "{quotes}: one design has one output. Which voltage and current is this one for?",
        "{quotes}：一次只能设计一路输出，请问这一路的电压和电流是多少？",
    ),
    "unplaced": ("What does {quotes} refer to, and in which unit?", "请问{quotes}指的是什么，单位是什么？"),
    "direction": (
        "{quotes}: this topology cannot make that output from that input. Which should change?",
        "{quotes}：这种拓扑无法由该输入得到该输出，请问要改哪一项？",
    ),
}
_NAMES = {
    "vin_min": ("lowest input voltage", "最低输入电压"),
    "vin_max": ("highest input voltage", "最高输入电压"),
    "vin_min vin_max": ("input voltage range", "输入电压范围"),
    "vin_surge": ("input surge voltage", "输入浪涌电压"),
    "vout": ("output voltage", "输出电压"),
    "iout_max": ("highest output current", "最大输出电流"),
    "ripple_max": ("output ripple limit", "输出纹波上限"),
    "input_ripple_max": ("input ripple limit", "输入纹波上限"),
    "vout_tolerance": ("output tolerance", "输出电压精度"),
    "efficiency_min": ("lowest efficiency", "最低效率"),
    "fsw": ("switching frequency", "开关频率"),
    "fsw_min": ("lowest switching frequency", "最低开关频率"),
    "fsw_max": ("highest switching frequency", "最高开关频率"),
    "height_max": ("height limit", "限高"),
    "area_max": ("board area limit", "面积上限"),
    "ambient_min": ("lowest ambient temperature", "最低环境温度"),
    "ambient_max": ("highest ambient temperature", "最高环境温度"),
    "temperature_rise_max": ("temperature rise limit", "温升上限"),
    "load_step": ("load step", "负载阶跃"),
    "load_step_deviation": ("deviation allowed in a load step", "负载阶跃时允许的电压偏差"),
    "cost_max": ("cost limit", "成本上限"),
    "topology": ("topology", "拓扑"),
    "synchronous": ("kind of rectification", "整流方式"),
    "external_mosfets": ("need for external MOSFETs", "是否外置 MOSFET"),
    "isolated": ("need for isolation", "是否隔离"),
}
_MOST_QUOTES = 4


class Reading:
    """A value that one or more amounts give for a key. `formula` is over the symbols of `operands`."""

    def __init__(self, amount: Amount, value: float, formula: str = "", *operands: Operand) -> None:
        self.amount, self.formula, self.operands = amount, formula, operands
        self.value = tidy(value)


class Draft:
    def __init__(self, text: str) -> None:
        self.text = text
        self.language = language_of(text)
        self.constraints: dict[tuple[str, Value], Constraint] = {}
        self.questions: dict[tuple[str, ...], Question] = {}

    def get(self, key: str) -> Constraint | None:
        return self.constraints.get((key, ""))

    def state(self, key: str, value: Value, words: str, hard: bool = True) -> None:
        self.constraints[key, ""] = Constraint(key, value, words, hard)

    def append(self, key: str, value: str, words: str, hard: bool = True) -> None:
        """For the keys that may stand several times."""
        self.constraints.setdefault((key, value), Constraint(key, value, words, hard))

    def take(self, key: str, reading: Reading) -> None:
        hard = key in REQUIRED or not reading.amount.is_soft
        words = self.words(reading.amount)
        self.constraints[key, ""] = Constraint(key, reading.value, words, hard, reading.formula, reading.operands)

    def note(self, amount: Amount, hard: bool = True) -> None:
        """Keeps a requirement that no key holds."""
        words = self.words(amount)
        self.append("other", words, words, hard and not amount.is_soft)

    def words(self, amount: Amount) -> str:
        return amount.words(self.text)

    def operand(self, symbol: str, amount: Amount, position: int = -1) -> Operand:
        unit = {"m²": "m" if amount.link == "by" else "m²", "°C": amount.written_unit}.get(amount.unit, amount.unit)
        return Operand(symbol, abs(amount.values[position]), unit, self.words(amount))

    def output_voltage(self) -> Operand | None:
        vout = self.get("vout")
        return Operand("Vout", float(vout.value), "V", vout.words) if vout else None

    def ask(self, kind: str, keys: tuple[str, ...], about: Iterable[Amount | str] = ()) -> None:
        is_chinese = self.language == "zh"
        said = dict.fromkeys(each if isinstance(each, str) else self.words(each) for each in about)
        quoted = [f"“{' '.join(words.split())}”" for words in list(said)[:_MOST_QUOTES]]
        name = _NAMES.get(" ".join(keys), _NAMES.get(keys[0], keys[:1] * 2))[is_chinese]
        text = _QUESTIONS[kind][is_chinese].format(name=name, quotes=("、" if is_chinese else " and ").join(quoted))
        self.questions.setdefault(keys, Question(keys, text, lacking=kind == "missing"))

    def is_asked(self, key: str) -> bool:
        return any(key in keys for keys in self.questions)


def standing(amounts: list[Amount]) -> list[Amount]:
    """The amounts of one quantity that are neither withdrawn nor replaced."""
    denied = {tuple(amount.values) for amount in amounts if amount.is_denied}
    kept = [amount for amount in amounts if tuple(amount.values) not in denied]
    kept = [amount for amount in kept if not amount.is_old] or kept
    kept = [amount for amount in kept if not amount.is_condition] or kept
    last = next((amount for amount in reversed(kept) if amount.corrects), None)
    return [amount for amount in kept if not (last and _replaces(last, amount))]


def _replaces(new: Amount, old: Amount) -> bool:
    if old.start >= new.start or (old.corrects and old.clause is new.clause):
        return False
    ends = {"min": -1, "above": -1, "dip": -1, "max": 1, "below": 1}
    if new.unit in ("V", "°C") and new.topic in ("", "ambient") and new.bound in ends:
        # A new upper limit leaves the lower one alone.
        return ends.get(old.bound) == ends[new.bound] or (new.unit == "°C" and not old.link and not old.bound)
    if new.unit in ("A", "W") and new.bound != old.bound:
        return new.bound not in ("idle", "nominal") and old.bound != "peak"
    return True
