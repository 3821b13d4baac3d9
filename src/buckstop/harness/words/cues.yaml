# Everyday words that change what a sentence claims, in any field. The longest match wins.
cues:
  negation: [not, "no", never, without, neither, nor, cannot, unable, failed to, nothing, none, isn't, aren't, wasn't,
    weren't, hasn't, haven't, hadn't, don't, doesn't, didn't, won't, can't, couldn't, wouldn't,
    不, 没, 没有, 未, 无法, 并非, 无]
  # These hold a negative word and negate nothing.
  idiom: [no doubt, no problem, no worries, not only, not just, without doubt, without a doubt, without issue, no wonder,
    don't worry, isn't it, not to worry, 不但, 不仅, 不错, 不过, 没问题, 没错, 无疑, 毫无疑问, 不用担心, 未来, 不少]
  supposing: [if, whether, in case, unless, 如果, 是否, 万一, 假如, 要是, 若]
  general: [usually, typically, generally, in general, normally, often, rule of thumb, as a rule, commonly,
    一般, 通常, 往往, 经验上]
  attributed: [you said, you mentioned, you asked, you wrote, you gave, 你说, 您说, 你提到, 您提到, 你问, 您问]
  absent: [no data, missing, unavailable, unknown, no value, 无数据, 缺失, 缺少, 暂无, 未知]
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
approve: [approve, 批准]
deny: [deny, reject, 拒绝]
