# How English writes numbers.
numbers:
  cardinals:
    {zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
     eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
     eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
     eighty: 80, ninety: 90, dozen: 12, hundred: 100, thousand: 1000, lakh: 100000, million: 1000000,
     crore: 10000000, billion: 1000000000, trillion: 1000000000000}
  ordinals:
    {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
     eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
     eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50, sixtieth: 60,
     seventieth: 70, eightieth: 80, ninetieth: 90, hundredth: 100, thousandth: 1000, millionth: 1000000,
     billionth: 1000000000}
  multipliers:
    [dozen, hundred, thousand, lakh, million, crore, billion, trillion, hundredth, thousandth, millionth,
     billionth]
  ordinal_endings: [st, nd, rd, th]
  articles: [a, an]
  joiners: [and]
  decimal_words: [point]
  minus_words: [minus, negative]
  scales: {k: thousand, m: million, mn: million, mln: million, b: billion, bn: billion, bln: billion, tn: trillion}
  denominators:
    {half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4, fifth: 5, fifths: 5, sixth: 6,
     sixths: 6, seventh: 7, sevenths: 7, eighth: 8, eighths: 8, ninth: 9, ninths: 9, tenth: 10, tenths: 10}
  partitives: [of]
  range_words: [to, through, thru]
  choice_words: [or, and]
  clock_words: {past: 1, to: -1}
  minute_words: [minute, minutes]
  clock_prepositions: [at, until, till, by]

classes:
  ordinal:
    [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth,
     fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
  month:
    [January, February, March, April, May, June, July, August, September, October, November, December,
     Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Jan., Feb., Mar., Apr., Aug., Sep., Sept., Oct.,
     Nov., Dec.]
  # These are numbers even where they are tagged as nouns.
  multiplier: [dozen, hundred, thousand, million, billion, trillion]
  date-marker: [of]
  manner-preposition: [≤, ≥, <=, ">=", ±, x, ×]
  labelled-part: [article, section, subsection, paragraph, subparagraph, clause, point, item, step, equation, part]
  half-day: [a.m., p.m., am, pm, a.m, p.m, "o'clock", "o’clock"]
  currency-code: [EUR, GBP, JPY, INR, CHF, Rs, Rs., dollar]
  measure-noun:
    [couple, number, dozen, hundred, thousand, million, billion, bunch, pair, bit, a bit, a great deal, deal, handful,
     cup, glass, bottle, bowl, spoonful, teaspoon, tablespoon, tsp, tbsp, pinch, slice, loaf, gram, kilo, kilogram,
     pound, ounce, ton, tonne, liter, litre, gallon, pint, barrel, milligram, percent, per cent, "%"]

words:
  - {lemma: EUR, pos: SYM, headword: euro, restriction: icl>monetary unit>thing}
  - {lemma: GBP, pos: SYM, headword: pound, restriction: icl>monetary unit>thing}
  - {lemma: JPY, pos: SYM, headword: yen, restriction: icl>monetary unit>thing}
  - {lemma: CHF, pos: SYM, headword: Swiss franc, restriction: icl>monetary unit>thing}
  - {lemma: [₹, INR, Rs, Rs.], pos: SYM, headword: rupee, restriction: icl>monetary unit>thing}
  - {lemma: ₩, pos: SYM, headword: won, restriction: icl>monetary unit>thing}
  - {lemma: ₽, pos: SYM, headword: ruble, restriction: icl>monetary unit>thing}
  - {lemma: ¢, pos: SYM, headword: cent, restriction: icl>monetary unit>thing}
  - {lemma: dollar, pos: SYM, restriction: icl>monetary unit>thing}
  - {lemma: [tsp, tsp.], pos: NOUN, headword: teaspoon, restriction: icl>containerful>thing}
  - {lemma: [tbsp, tbsp.], pos: NOUN, headword: tablespoon, restriction: icl>containerful>thing}
  - {lemma: "=", pos: VERB, headword: equal, restriction: icl>be}
  - {lemma: <, headword: less than, restriction: "", verb_type: be}
  - {lemma: ">", headword: more than, restriction: "", verb_type: be}
  - {lemma: [≤, <=], headword: at most, restriction: ""}
  - {lemma: [≥, ">="], headword: at least, restriction: ""}
  - {lemma: ["~", ≈], headword: about, restriction: ""}
  - {lemma: [x, ×], pos: SYM, headword: by, restriction: ""}
  - {lemma: HK$, pos: SYM, headword: Hong Kong dollar, restriction: icl>monetary unit>thing}
  - {lemma: NZ$, pos: SYM, headword: New Zealand dollar, restriction: icl>monetary unit>thing}
  - {lemma: S$, pos: SYM, headword: Singapore dollar, restriction: icl>monetary unit>thing}
  - {lemma: R$, pos: SYM, headword: real, restriction: icl>monetary unit>thing}
