# word: days from today, and the part of the day if the word holds one
days:
  {today: [0], tonight: [0, night], tomorrow: [1], day after tomorrow: [2], yesterday: [-1], last night: [-1, night],
   day before yesterday: [-2], this morning: [0, am], this afternoon: [0, pm], this evening: [0, night],
   今天: [0], 今日: [0], 今早: [0, am], 今晨: [0, am], 今晚: [0, night], 今夜: [0, night], 明天: [1], 明日: [1],
   明早: [1, am], 明晨: [1, am], 明晚: [1, night], 后天: [2], 大后天: [3], 昨天: [-1], 昨日: [-1], 昨晚: [-1, night], 前天: [-2]}
parts:
  am: [am, a.m., morning, 早上, 早晨, 上午, 凌晨, 清晨, 早]
  pm: [pm, p.m., afternoon, 下午, 傍晚]
  noon: [noon, midday, 中午]
  night: [evening, night, 晚上, 夜里, 晚]
weekdays:
  - [monday, 周一, 星期一, 礼拜一]
  - [tuesday, 周二, 星期二, 礼拜二]
  - [wednesday, 周三, 星期三, 礼拜三]
  - [thursday, 周四, 星期四, 礼拜四]
  - [friday, 周五, 星期五, 礼拜五]
  - [saturday, 周六, 星期六, 礼拜六]
  - [sunday, 周日, 周天, 星期日, 星期天, 礼拜天]
# word: calendar weeks from this one, which starts on Monday
weeks: {this: 0, next: 1, last: -1, 这: 0, 本: 0, 这个: 0, 下: 1, 下个: 1, 下下: 2, 上: -1, 上个: -1}
months: [january, february, march, april, may, june, july, august, september, october, november, december]
# word: minutes
spans: {minute: 1, min: 1, hour: 60, day: 1440, week: 10080, 分钟: 1, 小时: 60, 天: 1440, 周: 10080}
# What may stand between the pieces of one moment.
fillers: [at, "on", in the, the, of, ",", 的, t, o'clock, 整, 钟, (, )]
