# Everyday words that change what a sentence claims, in any field. The longest match wins.
cues:
  negation: [not, "no", never, without, neither, nor, cannot, unable, failed to, nothing, none, isn't, aren't, wasn't,
    weren't, hasn't, haven't, hadn't, don't, doesn't, didn't, won't, can't, couldn't, wouldn't,
    不, 别, 没, 没有, 未, 无法, 并非, 无]
  # These hold a negative word and negate nothing.
  idiom: [no doubt, no problem, no worries, not only, not just, without doubt, without a doubt, without issue, no wonder,
    don't worry, isn't it, not to worry, 不但, 不仅, 不错, 不过, 没问题, 没错, 无疑, 毫无疑问, 不用担心, 未来, 不少,
    don't forget, do not forget, never forget, don't let me forget, 别忘, 不要忘, 别担心, 特别, 分别, 级别, 区别, 差别, 类别, 识别, 个别, 别的, 别人]
  supposing: [if, whether, in case, unless, cannot confirm, can't confirm, cannot say, can't say, cannot verify,
    can't verify, 无法确认, 不能确认, 如果, 是否, 万一, 假如, 要是, 若]
  general: [usually, typically, generally, in general, normally, often, rule of thumb, as a rule, commonly,
    一般, 通常, 往往, 经验上]
  attributed: [you said, you mentioned, you asked, you wrote, you gave, 你说, 您说, 你提到, 您提到, 你问, 您问]
  absent: [no data, missing, unavailable, unknown, no value, 无数据, 缺失, 缺少, 暂无, 未知]
disowning: [i haven't checked, i have not checked, i didn't check, i did not check, text-based ai, as an ai, ability to access,
  我还没有查, 我没有查, 作为一个ai, 作为ai]
# With one of the first list, today may be meant too. With one of the second, the time that is said is not the one that is meant.
comparing: [now, currently, than, compare, compared, 现在, 目前, 比]
offsets: [before, ahead, earlier, prior, advance, after, later, until, about, 提前, 之前, 以前, 前, 之后, 以后]
# A model may leave these out of the user's words.
articles: [a, an, the, my, our, some]
# A sentence that starts with one of these falls with the sentence before it.
leaning: [so, therefore, thus, hence, this, that, that's, these, those, it, it's, its, they, which, as a result,
  consequently, because of this, in other words, then, 所以, 因此, 因而, 这, 那, 它, 其, 也就是说, 故, 于是]
clause_starts: [but, and, while, whereas, although, though, so, because, since, 但, 但是, 而, 不过, 所以]
joiners: [and, or, like, as well as, along with, "&", 和, 与, 及, 或, 跟]
# A word with a capital is a name after one of the first list or before one of the second, unless it is in the third.
before_names: [in, for, at, over, across, around]
after_names: [is, will, has, looks, "'s"]
not_names: [it, that, this, there, here, what, which, who, he, she, everything, nothing, let, i, celsius, fahrenheit,
  data, one, all]
# A figure that no reader of numerals finds. `loose` words are one alone; `loose_counts` are one before a unit.
loose: [teens, twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties, single digits, double digits,
  triple digits, 个位数, 两位数, 三位数]
loose_counts: [a few, several, a couple of, a couple, a handful of, a dozen, dozens of, tens of, hundreds of, thousands of,
  a few dozen, a few tens of, a few hundred, several hundred, a couple of hundred, a few thousand, single digit, double digit,
  a fraction of a, a fraction of an, 几, 十几, 十来, 几十, 几百, 几千, 数, 数十, 数百, 上百, 上千, 零点几, 好几]
# A unit's name with no figure before it, and none of the second list, follows a number that could not be read.
unit_names: [volts, millivolts, microvolts, amps, amperes, milliamps, microamps, watts, milliwatts, ohms, milliohms, kilohertz,
  megahertz, microhenries, microfarads, millimetres, millimeters]
before_unit_names: [in, the, to, and, or, as, more, fewer, than, not, by, times, into, extra]
# These make a figure of another one, and count in a sentence that names a subject.
multiples: [twice the, twice as, double the, triple the, half the, half as, times the, times as, 两倍, 三倍, 一半]
nothing_known: [no data, no information, not available, unavailable, couldn't find, could not find, cannot find, can't find,
  don't have access, do not have access, don't have information, do not have information, does not have the information,
  无数据, 没有数据, 暂无数据, 没有信息, 查不到, 无法获取, 无法提供]
agreeing: ["yes", yep, yeah, indeed, that is correct, that's correct, that is right, that's right, you are right, you're right,
  i can confirm, confirmed, 是的, 对的, 没错, 是真的]
approve: [approve, 批准]
deny: [deny, reject, 拒绝]
