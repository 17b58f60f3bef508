# How names pass between the two scripts. Model-labelled.
transliteration:
  sounds: {
    تش: "C,tC", "^[إا]ي": i, ^أي: "ei,i", اي: "ai,i", "^[أا]و": u, ^إ: i, "^[اأ]": "@", "[اآأى]": a, ه$: "a,h",
    "[ويؤئ]ء": i, "[وؤ]": u, "[يئإ]": i, ء: "", "[بپ]": b, "[تط]": t, ث: t, "[جغگ]": g, ه: h, خ: k, "[دذ]": d,
    ر: r, "[زسص]": s, ش: C, چ: C, "[فڤ]": f, "[قك]": k, ل: l, م: m, ن: n}
  letters:
    "^ال(?=...)": al-
    "^[إا]ي": i
    "^[أا]و": o
    "^و|(?<=[اأآ])و|و(?=[اي])": w
    "^ي|(?<=[او])ي(?=[او])": y
    "ي(?=ة)": iy
    "عا|[اآأىةع]": a
    "[وؤ]": o
    "[يئإ]": i
    تش: ch
    غ: g
    "نج$": ng
    # Short vowels are not written, so an "a" parts the consonants that could not be said together.
    "(?:^|(?<=-))(?![بفكgتد][لر]|س[تكبم])([ب-ي])(?=[ب-يg])": '\1a'
    "([ب-يg]{2})(?![ستز]$)(?=[ب-ي])": '\1a'
  # The names of the Latin letters, by which acronyms are spelt out. Arabic has no P or V of its own.
  alphabet: {
    A: إيه أيه ايه, B: بي, C: سي, D: دي, E: إي, F: إف اف أف, G: جي, H: إتش اتش, I: آي أي, J: جيه, K: كي كيه, L: إل ال,
    M: إم ام أم, "N": إن ان أن, O: أو, Q: كيو, R: آر ار, S: إس اس أس, T: تي, U: يو, V: في, W: دبليو, X: إكس اكس,
    "Y": واي, Z: زد}

letters_that_are_words: [بي, أي, إي, كي, ال, ام, أم, إن, ان, أن, أو, في]
