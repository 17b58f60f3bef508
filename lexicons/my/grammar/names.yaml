# How names pass into Latin letters. Model-labelled. Keys are regular expressions, and the first that fits is used.

# Native words have none of these: a final that Myanmar does not say, or a second final.
foreign: "[ခဂဃဆဇဒဓဖဗဘရလသဟ][ျှ]?့?်|်[့း]?[က-အ][ျှ]?့?်|[ီူဲ]း?[စတကပမ]့?်|ိုး?[စတပမ]့?်|ဂျ|[ပဘဖဗဂဒကခတထ][ရလ][ိီုူေဲာ]"

# Letters as the sounds of lexicons/en/sounds/names.yaml. Commas part the choices. "@" is the vowel of a bare consonant,
# which may only part two consonants. A final often stands for another, or just shortens its vowel.
sounds: {
  "(?<=[က-အျြွှ])(?=[က-ဧ](?![ျှ]?့?[်္])|$)": "@",
  "ိုင့?်": "in,i,il,ain", "ောင့?်": "on,ong", "ိန့?်": "en,em,ent", "ိမ့?်": em, "ွန့?်": "on,om,ong,wan", "ွမ့?်": "om,wam",
  "ုန့?်|ုံ": "on,om,o", ုမ်: om, "(?<=[က-အျြွှ])င့?်(?=[နမ])": "i,in", "(?<=[က-အျြွှ])[နမ]့?်(?=[နမ])": "a,an,am", "(?<=[က-အျြွှ])င့?်": "in,ing,im",
  "(?<=[က-အျြွှ])န့?်|ံ": "an,am,ang,and", "(?<=[က-အျြွှ])မ့?်": "am,an",
  ိုက်$: "ik,it", ောက်$: "ok,ut", "ွတ်$": "ut,ud", "ိ[တပ]်$": "et,ek,eb,ed", "ု[တပ]်$": "uk,ut,ub,ud", "(?<=[က-အျြွှ])က်$": "ak,at,ad,ag",
  "(?<=[က-အျြွှ])စ်$": "is,ik,it,id", "(?<=[က-အျြွှ])တ်$": "at,ak,as,ad,art,ard", "(?<=[က-အျြွှ])ပ်$": "ab,af",
  ိုက်: "i,ik,it", ောက်: "o,ok,ut", "ွတ်": "u,ut", "ိ[တပ]်": "e,et,ek", "ု[တပ]်": "u,uk,ut", "(?<=[က-အျြွှ])က်": "a,ak,ad,ag",
  "(?<=[က-အျြွှ])စ်": "i,is,ik", "(?<=[က-အျြွှ])တ်": "a,at,as,ar", "(?<=[က-အျြွှ])ပ်": "a,ab",
  "ယ့?်|ဲ": "e,el,er", "ည့?်": "i,e", "(?<=[က-အျြွှ])(?=[က-အ][ျှ]?့?[်္])": a, "ေ[ာါ]်?": "o,or,ol", ို: "o,or,ol", "[ာါ]": "a,ar",
  "[ေဧ]": e, "[ိီဣဤ]": "i,ir", "[ုူဥဦ]": "u,ur,ul", ဩ: o,
  "[ကခ]ျ": "C,ki", "[ကခ]ြ": "kr,C", ဂျ: g, "ရှ|လျှ|သျှ": C, ျ: y, ြ: r, ွ: w, "[ကခ]": k, "[ဂဃ]": g, င: ng,
  "[စဆဇဈ]": s, "[ညဉ]": ny, "[ဋဌတထ]": t, "[ဍဎဒဓ]": d, "[ဏန]": n, "[ပဘ]": b, ဖ: "f,b", ဗ: "f,b", မ: m,
  ယ: y, "ရ(?=်)": "r,", ရ: r, "[လဠ]": l, ဝ: w, "[သဿ]": "t,d", ဟ: h, "[အှ့်္း]": ""}
# What it costs for a written vowel to stand for each English one, or for none.
vowel_fits:
  "@": {none: 0, a: 0, e: 0.1, i: 0.2, o: 0.2, u: 0.2}
  a: {a: 0, e: 0.15, o: 0.25, u: 0.15, i: 0.5}
  e: {e: 0, a: 0.05, i: 0.3, y: 0.3}
  i: {i: 0, y: 0, e: 0.05, o: 0.35, a: 0.6}
  o: {o: 0, a: 0.25, u: 0.25, w: 0.1}
  u: {u: 0, o: 0.05, w: 0.1}
  w: {none: 0.3, w: 0, u: 0, o: 0.2}
  y: {none: 0.05, y: 0, i: 0, e: 0.2, u: 0.2}

# For names that no English one fits, one syllable at a time.
letters: {
  "(?<=[က-အျြွှ])(?=[့း]?$)": a, "ေ[ာါ]င့?်": aung, "ေ[ာါ]က်": auk, "ိုင့?်": aing, ိုက်: aik, "ိ[နမ]့?်": ein, "ိ[တပ]်": eik,
  "ု[တပ]်": ok, "ု[နမ]့?်|ုံ": on, "ွန့?်": un, "ွတ်": ut, "(?<=[်ာါိီုူေဲး့])စ်": s, "(?<=[က-အျြွှ])က်": et, စ်: it,
  "င့?်|ဉ့?်": in, "ယ့?်|ဲ": e, "ည့?်": i, "(?<=[က-အျြွှ])(?=[က-အ]့?[်္])": a, ံ: an, "ေ[ာါ]်?|ဩ": aw, ို: o, "[ာါ]": a,
  "[ေဧ]": e, "[ိီဣဤ]": i, "[ုူဥဦ]": u, "ခ[ျြ]": ch, ဂျ: j, "ရှ|လျှ|သျှ": sh, "[ျြယ]": y, "[ွဝ]": w, "[ကခ]": k,
  "[ဂဃ]": g, င: ng, "[စဆ]": s, "[ဇဈ]": z, "[ညဉ]": ny, "[ဋဌတထ]": t, "[ဍဎဒဓ]": d, "[ဏန]": n, ပ: p, ဖ: f, ဗ: v, ဘ: b, မ: m,
  ရ: r, "[လဠ]": l, "[သဿ]": th, ဟ: h, "[အှ့်္း]": ""}

# The names of the Latin letters, by which acronyms are spelt out.
alphabet: {
  A: အေ, B: ဘီ, C: စီ, D: ဒီ, E: အီး, F: အက်ဖ်, G: ဂျီ, H: အိတ်ချ် အိပ်ချ်, I: အိုင်, J: ဂျေ, K: ကေ, L: အယ်လ် အယ်, M: အမ် အမ်မ်,
  "N": အန် အင်န်, O: အို, P: ပီ, Q: ကျူ, R: အာရ် အာ, S: အက်စ်, T: တီ, U: ယူ, V: ဗီ ဗွီ, W: ဒဗလျူ ဒဘလျူ ဒပ်ဗလျူ, X: အိတ်စ်,
  "Y": ဝိုင်, Z: ဇက်}
