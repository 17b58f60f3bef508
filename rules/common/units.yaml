# The international symbols of units, which every language writes in the same way.
step: function-words
rules:
  - id: international-unit
    when:
      word: {form: $symbol, pos: [NOUN, PROPN, SYM, X], any: [{previous: {pos: NUM}}, {proper: no, acronym: no}]}
    then: set(word, lemma=$unit, sense=$sense, pos=NOUN, num=none, proper=none)
    table:
      - {symbol: [km, kms, ㎞], sense: "kilometer%1:23:00::", unit: kilometer}
      - {symbol: [cm, ㎝], sense: "centimeter%1:23:00::", unit: centimeter}
      - {symbol: [µm, μm], sense: "micrometer%1:23:00::", unit: micrometer}
      - {symbol: nm, sense: "nanometer%1:23:00::", unit: nanometer}
      - {symbol: [kg, kgs, ㎏], sense: "kilogram%1:23:00::", unit: kilogram}
      - {symbol: [mg, ㎎], sense: "milligram%1:23:00::", unit: milligram}
      - {symbol: [µg, μg, mcg], sense: "microgram%1:23:00::", unit: microgram}
      - {symbol: ng, sense: "nanogram%1:23:00::", unit: nanogram}
      - {symbol: [ml, ㎖], sense: "milliliter%1:23:00::", unit: milliliter}
      - {symbol: dl, sense: "deciliter%1:23:00::", unit: deciliter}
      - {symbol: mmol, sense: "none", unit: millimole}
      - {symbol: [lb, lb., lbs, lbs.], sense: "pound%1:23:09::", unit: pound}
      - {symbol: [oz, oz.], sense: "ounce%1:23:02::", unit: ounce}
      - {symbol: [°c, ºc, ° c, ℃], sense: "degree_celsius%1:23:00::", unit: degree Celsius}
      - {symbol: [°f, ºf, ° f, ℉], sense: "degree_fahrenheit%1:23:00::", unit: degree Fahrenheit}
      - {symbol: hz, sense: "hertz%1:28:00::", unit: hertz}
      - {symbol: khz, sense: "kilohertz%1:28:00::", unit: kilohertz}
      - {symbol: mhz, sense: "megahertz%1:28:00::", unit: megahertz}
      - {symbol: ghz, sense: "gigahertz%1:28:00::", unit: gigahertz}
      - {symbol: kw, sense: "kilowatt%1:23:00::", unit: kilowatt}
      - {symbol: kwh, sense: "kilowatt_hour%1:23:00::", unit: kilowatt hour}
      - {symbol: kcal, sense: "kilocalorie%1:23:00::", unit: kilocalorie}
      - {symbol: [hrs, hrs.], sense: "hour%1:28:00::", unit: hour}
      - {symbol: mins, sense: "minute%1:28:00::", unit: minute}
      - {symbol: [yr, yrs, yrs.], sense: "year%1:28:01::", unit: year}
      - {symbol: [wk, wks], sense: "week%1:28:00::", unit: week}
    examples: The parcel weighs 2kg. => qua(kilogram, 2)

  - id: unit-symbol-after-number
    doc: These are units only in lower case, and after a number or a slash.
    when:
      word:
        form: $symbol
        pos: [NOUN, PROPN, SYM, X]
        shape: [lower, other]
        literal: no
        previous: {any: [{pos: NUM}, {form: [/, per]}, {form: "-", previous: {pos: NUM}}]}
    then: set(word, lemma=$unit, sense=$sense, pos=NOUN, num=none, proper=none)
    table:
      - {symbol: [pc, pct], sense: "percent%1:24:00::", unit: percent}
      - {symbol: m, sense: "meter%1:23:00::", unit: meter}
      - {symbol: [m2, m², ㎡], sense: "square_meter%1:23:00::", unit: square meter}
      - {symbol: [m3, m³], sense: "cubic_meter%1:23:00::", unit: cubic meter}
      - {symbol: mm, sense: "millimeter%1:23:00::", unit: millimeter}
      - {symbol: g, sense: "gram%1:23:00::", unit: gram}
      - {symbol: t, sense: "metric_ton%1:23:00::", unit: metric ton}
      - {symbol: ha, sense: "hectare%1:23:00::", unit: hectare}
      - {symbol: [ft, ft.], sense: "foot%1:23:00::", unit: foot}
      - {symbol: [in, in.], sense: "inch%1:23:00::", unit: inch}
      - {symbol: [yd, yds], sense: "yard%1:23:00::", unit: yard}
      - {symbol: mi, sense: "mile%1:23:01::", unit: mile}
      - {symbol: [h, hr], sense: "hour%1:28:00::", unit: hour}
      - {symbol: [min, min.], sense: "minute%1:28:00::", unit: minute}
      - {symbol: [s, sec, secs], sense: "second%1:28:00::", unit: second}
      - {symbol: ms, sense: "millisecond%1:28:00::", unit: millisecond}
      - {symbol: [mo, mos], sense: "month%1:28:00::", unit: month}
      - {symbol: [°, º], sense: "degree%1:23:00::", unit: degree}
    examples: The wall is 3 m high. => qua(meter, 3)

  - id: capital-unit-symbol
    when: {word: {form: $symbol, pos: [NOUN, PROPN, SYM, X], previous: {any: [{pos: NUM}, {form: /}]}}}
    then: set(word, lemma=$unit, sense=$sense, pos=NOUN, num=none, proper=none)
    table:
      - {symbol: l, sense: "liter%1:23:00::", unit: liter}
      - {symbol: v, sense: "volt%1:23:00::", unit: volt}
      - {symbol: w, sense: "watt%1:23:00::", unit: watt}
      - {symbol: gb, sense: "gigabyte%1:23:01::", unit: gigabyte}
      - {symbol: tb, sense: "terabyte%1:23:01::", unit: terabyte}
    examples: The lamp needs 12 V. => qua(volt, 12)
