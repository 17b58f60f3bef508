# How French writes numbers.
numbers:
  cardinals:
    {zéro: 0, un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10,
     onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30, quarante: 40,
     cinquante: 50, soixante: 60, septante: 70, nonante: 90, cent: 100, cents: 100, mille: 1000, million: 1000000,
     millions: 1000000, milliard: 1000000000, milliards: 1000000000}
  ordinals:
    {premier: 1, première: 1, deuxième: 2, second: 2, seconde: 2, troisième: 3, quatrième: 4, cinquième: 5, sixième: 6,
     septième: 7, huitième: 8, neuvième: 9, dixième: 10}
  multipliers: [cent, cents, mille, million, millions, milliard, milliards]
  ordinal_endings: [er, re, ère, e, ème]
  joiners: [et]
  decimal_words: [virgule]
  decimal_mark: ","
  group_mark: " "
  day_first: true
