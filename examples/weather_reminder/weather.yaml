url: http://127.0.0.1:8765
token_env: WEATHER_TOKEN
tools:
  get_weather:
    purpose: Look up a city's sky, temperature and air quality.
    preconditions: the user named the city.
    avoid: days after tomorrow.
    risk: L0
    timeout: 5
    fresh_for: 1800
    parameters:
      city: {description: The city, example: Beijing, ask: ["Which city?", 请问是哪个城市？]}
      day: {description: The day, example: tomorrow, type: date, required: false}
