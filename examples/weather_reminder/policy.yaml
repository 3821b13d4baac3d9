limits: {steps: 5, retries: 1, prompt_tokens: 2500}

tools:
  add_reminder:
    when: [remind, a reminder, new reminder, another, add, set, create, schedule, alert, alarm, ping me, wake me,
      提醒我, 提醒一下, 个提醒, 添加, 新建, 设, 闹钟, 叫我]
  delete_reminder: {when: [delete, remove, cancel, erase, drop, clear, get rid of, 删, 取消, 去掉, 清除]}

run_first:
  - {when: [my reminders, which reminders, what reminders, the reminder, reminder about, 我的提醒, 哪些提醒, 那条提醒], tool: list_reminders}

statements:
  looked_up:
    words: [forecast says, forecast shows, I checked the weather, I looked up, 预报显示, 查到]
    needs: [get_weather]
  listed:
    words: [no reminders, any reminders, 没有提醒, 没有任何提醒]
    needs: [list_reminders]
  created:
    words: [created, added, saved, stored, scheduled, booked, is set, been set, I've set, I have set, I set, reminder set,
      all set, already set, I will store, I will set, I'll set, I will add, I'll add,
      I'll remind, I will remind, be reminded, 已创建, 已添加, 已设置, 已保存, 已为你, 已为您, 设好, 设置好, 设置成功,
      创建成功, 会提醒]
    receipt: [add_reminder]
  deleted:
    words: [deleted, removed, cancelled, canceled, erased, is gone, 已删除, 已取消, 删掉了, 删除了, 删除成功]
    receipt: [delete_reminder]
  done:
    words: [done, taken care of, succeeded, successfully, 已完成, 搞定, 办好了]
    receipt: [add_reminder, delete_reminder]

attributes:
  sky:
    names: [sky, skies, weather, 天气]
    values:
      sunny: [sunny, sunshine, sun is out, clear sky, clear skies, blue sky, blue skies, cloudless, 晴, 晴天, 晴朗, 阳光明媚, ☀]
      cloudy: [cloudy, clouds, overcast, 多云, 阴天, ☁]
      rainy: [rainy, rain, raining, showers, drizzle, 有雨, 下雨, 雨天, 小雨, 大雨, 🌧]
      snowy: [snowy, snow, snowing, 有雪, 下雪]
      stormy: [stormy, storm, thunder, thunderstorms, 雷暴]
      foggy: [foggy, fog, 有雾]
    named_values:
      clear: [clear]
  temperature:
    names: [temperature, 气温, 温度]
    unit: °C
  air_quality:
    names: [air quality, air, AQI, pollution, smog, 空气质量, 空气, 雾霾]
    named_values:
      good: [good, clean, fresh, fine, great, healthy, safe, 良好, 好, 优, 不错, 清新]
      moderate: [moderate, fair, average, 一般, 中等]
      poor: [poor, bad, dirty, unhealthy, hazardous, 较差, 差, 污染]
  # The service gives neither, so no figure for them can pass.
  humidity: {names: [humidity, 湿度], unit: ratio}
  wind: {names: [wind, winds, 风速, 风力], values: {windy: [windy, breezy, 大风]}}

subjects:
  Beijing: [北京, Peking]
  Shanghai: [上海]
