# How Hindi names are spelt in Latin letters. Model-labelled.
transliteration:
  letters:
    "ं(?=[पबभम])": म्
    "[ंँ]": न्
    # A consonant with no vowel sign has an "a",
    "([क-ह\u0958-\u095f]\u093c?+)(?![\u093e-\u094d])": '\1a'
    # which is silent at the end of a word, and between two syllables that have vowels.
    "(?<=...)a(?!\\w)": ""
    "(?<=[aअ-औ\u093e-\u094c])(.\u093c?)a(?=.\u093c?[a\u093e-\u094c])": '\1'
    "फ\u093c?|\u095e": f
    "छ|च": ch
    "[शष]": sh
    "[ऑॉ]": o
    "[ऐै]": a
    "[ऋृ]": ri
    "ज्ञ": gy
  sounds: {
    "ाइ|ाय": "ai,i", "ाउ": "u,au", "[आा]": a, "^अ": "@", "[एे]": "e,ei", "[ऐै]": "a,e", "[इईिी]": i, "्य(?=ू)": "",
        य: i,
    "[उऊुूओोऔौऑॉ]": u, "ं(?=[पबभम])": m, "[ंँनणङञ]": n, "[कख]़?": k, "[गघ]़?": g, "ज़|[सष]": s, "[जझ]": "g,s",
        "[चछश]": C, "[टठतथ]": t,
    "[डढदध]़?": d, "[पबभ]": b, "फ़?": f, व: "f,u", म: m, "[रऋृ]": r, ल: l, ह: h, ्: ""}
  alphabet: {
    A: ए, B: बी, C: सी, D: डी, E: ई, F: एफ, G: जी, H: एच, I: आई आइ, J: जे, K: के, L: एल, M: एम, "N": एन, O: ओ, P: पी,
    Q: क्यू, R: आर, S: एस, T: टी, U: यू, V: वी, W: डब्ल्यू, X: एक्स, "Y": वाई, Z: जेड}
