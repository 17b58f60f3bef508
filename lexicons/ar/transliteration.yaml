# How names pass between the two scripts. Model-labelled. Keys are regular expressions, and the first that fits is used.

# Letters as the sounds of lexicons/en/sounds/names.yaml. Commas part the choices.
arabic_sounds: {
  تش: "C,tC", "^[إا]ي": i, ^أي: "ei,i", اي: "ai,i", "^[أا]و": u, ^إ: i, "^[اأع]": e, "[اآأىةع]": a, ه$: "a,h",
  "[ويؤئ]ء": i, "[وؤ]": u, "[يئإ]": i, ء: "", "[بپ]": b, "[تط]": t, ث: t, "[جغگ]": g, "[حه]": h, خ: k, "[دذض]": d,
  ر: r, "[زسصظ]": s, ش: C, چ: C, "[فڤ]": f, "[قك]": k, ل: l, م: m, ن: n}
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

# The names of the Latin letters, by which acronyms are spelt out. Arabic has no P or V of its own.
alphabet: {
  A: إيه أيه ايه, B: بي, C: سي, D: دي, E: إي, F: إف اف أف, G: جي, H: إتش اتش, I: آي أي, J: جيه, K: كي كيه, L: إل ال,
  M: إم ام أم, "N": إن ان أن, O: أو, Q: كيو, R: آر ار, S: إس اس أس, T: تي, U: يو, V: في, W: دبليو, X: إكس اكس, "Y": واي,
  Z: زد}
letters_that_are_words: [بي, أي, إي, كي, ال, ام, أم, إن, ان, أن, أو, في]
