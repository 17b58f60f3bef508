# How Spanish writes numbers.
numbers:
  cardinals:
    {cero: 0, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
     once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18,
     diecinueve: 19, veinte: 20, veintiuno: 21, veintiún: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24,
     veinticinco: 25, veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40,
     cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200,
     doscientas: 200, trescientos: 300, trescientas: 300, cuatrocientos: 400, cuatrocientas: 400, quinientos: 500,
     quinientas: 500, seiscientos: 600, seiscientas: 600, setecientos: 700, setecientas: 700, ochocientos: 800,
     ochocientas: 800, novecientos: 900, novecientas: 900, mil: 1000, millón: 1000000, millones: 1000000,
     billón: 1000000000000, billones: 1000000000000}
  ordinals:
    {primero: 1, primer: 1, primera: 1, segundo: 2, segunda: 2, tercero: 3, tercer: 3, tercera: 3, cuarto: 4, cuarta: 4,
     quinto: 5, quinta: 5, sexto: 6, sexta: 6, séptimo: 7, séptima: 7, octavo: 8, octava: 8, noveno: 9, novena: 9,
     décimo: 10, décima: 10}
  multipliers: [cien, ciento, mil, millón, millones, billón, billones]
  ordinal_endings: [º, ª, .º, .ª, er]
  articles: [un]
  joiners: ["y"]
  decimal_words: [coma]
  decimal_mark: ","
  group_mark: "."
  day_first: true
