# How names pass between the two scripts. Model-labelled. Keys are regular expressions, and the first that fits is used.

# Both scripts are reduced to the sounds that Arabic keeps apart. Commas part the choices.
arabic_sounds: {
  تش: "C,tC", "^[إا]ي": i, ^أي: "ei,i", اي: "ai,i", "^[أا]و": u, ^إ: i, "^[اأع]": e, "[اآأىةع]": a, ه$: "a,h",
  "[ويؤئ]ء": i, "[وؤ]": u, "[يئإ]": i, ء: "", "[بپ]": b, "[تط]": t, ث: t, "[جغگ]": g, "[حه]": h, خ: k, "[دذض]": d,
  ر: r, "[زسصظ]": s, ش: C, چ: C, "[فڤ]": f, "[قك]": k, ل: l, م: m, ن: n}
latin_sounds: {
  tch: C, sch: "C,sk", sh: C, ch: "C,k", ph: f, th: "t,d", gh: "g,", kh: k, ck: k, cq: k, "c(?=[eiy])": s, "[cq]": k,
  x: ks, "dg(?=e)": g, j: "g,i", p: b, v: f, tz: ts, z: s, wh: w, "(?<=[aeiou])h(?![aeiou])": ",h",
  "(?<=[rd])h": ",h", w: "w,f"}
# What it costs for a written vowel to stand for each English one. "e" is an alef that carries any first vowel.
vowel_fits:
  a: {a: 0, u: 0.5, o: 0.7, e: 0.8, i: 0.8}
  e: {a: 0, e: 0.2, i: 0.4, o: 0.4, u: 0.4}
  i: {i: 0, y: 0, e: 0.1, a: 0.3, u: 0.6}
  u: {o: 0, u: 0, w: 0}

# For names that no English one fits.
letters: {
  "^[إا]ي": i, "^[أا]و": o, ^إ: i, ^و: w, ^ي: y, "(?<=[اأآ])و|و(?=[اي])": w, "(?<=[او])ي(?=[او])": y, "ي(?=ة)": iy,
  تش: ch, "عا|[اآأىةع]": a, "[وؤ]": o, "[يئإ]": i, ء: "", ب: b, پ: p, "[تط]": t, ث: th, ج: j, "[غگ]": g, "[حه]": h,
  خ: kh, "[دض]": d, ذ: dh, ر: r, "[زظ]": z, "[سص]": s, ش: sh, چ: ch, ف: f, ڤ: v, ق: q, ك: k, ل: l, م: m, ن: n}

# Names that WordNet lacks, or that are commoner now than it shows.
latin_names: >-
  John Tom Mary Peter Paul David Michael James Robert William George Richard Thomas Charles Joseph Mark Daniel Steven
  Andrew Anna Maria Susan Sarah Emma Emily Laura Linda Lisa Karen Nancy Betty Helen Sandra Donna Carol Michelle Amanda
  Melissa Jennifer Jessica Rebecca Rachel Julia Julie Kate Katie Amy Angela Nicole Natalie Sophie Olivia Hannah Alice
  Jane Kevin Brian Jason Jeff Gary Eric Scott Justin Brandon Greg Patrick Jack Dennis Jerry Tyler Aaron Adam Nathan
  Kyle Ethan Jeremy Sean Chris Mike Steve Tim Tony Bill Bob Joe Jim Ben Sam Alex Nick Dan Matt Andy Simon Martin Oliver
  Harry Luke Carlos Juan Jose Luis Pedro Diego Pablo Miguel Marco Antonio Giovanni Pierre Jacques Francois Hans Klaus
  Sergei Dmitri Vladimir Ivan Boris Hillary Barack Donald Theresa Emmanuel Nicolas Kofi Ariel Ehud Benjamin Colin
  Obama Trump Biden Clinton Bush Putin Merkel Macron Blair Cameron Johnson Chirac Sarkozy Hollande Berlusconi Erdogan
  Netanyahu Sharon Annan Powell Rumsfeld Cheney Kerry Sanders Trudeau Modi Zelensky Messi Ronaldo Musk Zuckerberg
  Shakespeare Smith Jones Brown Miller Davis Wilson Anderson Taylor Moore Jackson Thompson Harris Clark Lewis Robinson
  Walker Garcia Martinez Rodriguez Lopez Gonzalez Evans Edwards Collins Stewart Morris Murphy Cooper Kelly Howard
  Watson Schmidt Google Facebook Twitter Microsoft Apple Amazon Yahoo Samsung Sony Toyota Honda Nokia Intel Netflix
  Instagram Uber YouTube Tesla Boeing Airbus Disney Reuters Wikipedia Android Windows Nike Pepsi Mercedes Nissan Huawei
  Brexit
