# What a word shows by its letters and its written vowels. Model-labelled.
# A row fits if each of its regular expressions is found, and a later row overrules an earlier one.
#   word     The form, a space and the lemma.
#   vowels   A sign for each letter: a, i, u, o for no vowel, n, y and w for -an, -in and -un, and - for no mark.
#   feats    What the affixes show. `context` has what a model predicts.

# Before the lemma is known, `word` is the form alone. `place` is prefix, stem, host (of a pronoun), suffix or given.
# For the first three words, `sentence` has the tags, each with its article and ending: NOUNال-ة. The word itself
# is * and the initials of what the dictionary takes it for.
tags:
  - {pos: PRON, word: "^ك(م|ما|ن)$", place: prefix|stem, then: Tag=X}
  - {place: suffix, then: Tag=PRON}
  # A name takes no pronoun and no indefinite ending.
  - {pos: X, word: "^[^يت]", place: host, then: Tag=NOUN}
  - {pos: X|VERB, word: ا$, vowels: "n-?$", then: Tag=NOUN}
  - {pos: ADJ, place: host, then: Tag=NOUN}
  # The passive.
  - {word: "^[^م]", vowels: ^uia$, then: Tag=VERB}
  - {word: "^[^م]", vowels: "^u[i~-]-$", sentence: '^\*', then: Tag=VERB}
  # أكل is "he ate" and "eating". The tagger sees two words to each side, and the answer may lie further off.
  - pos: NOUN
    word: ^...$
    sentence: '^(\*\w*V\w* (NOUNال|X)\S* (NOUN|X)|(NOUNال|X)\S* \*\w*V\w* (NOUNال|X))(?!.*(VERB|AUX|ADJ-(?!ا)))'
    then: Tag=VERB
  # An indefinite adjective cannot describe a definite noun. With no accusative alef, it is the predicate.
  - {pos: VERB, word: ^...$, sentence: '^\*\w*N\w* NOUNال\S* ADJ-(?!ا)\S*( PUNCT-)?$', then: Tag=NOUN}

# The affixes overrule these.
defaults:
  - {pos: VERB, then: Voice=Act}
  - {pos: VERB, context: Voice=Pass, then: Voice=Pass}
  - {pos: NOUN|ADJ, then: Definite=Ind|Gender=Masc|Number=Sing}
  - {pos: NOUN|ADJ, context: Definite=Cons, then: Definite=Cons}
  - {pos: NOUN|ADJ, word: '^ال(.?)\S* (?![اأإآ]ل\1)', then: Definite=Def}
  - {pos: NOUN|ADJ, word: "ة$| (أم|بنت|أخت|أرض|شمس|نار|حرب|يد|عين|ريح|نفس|دار|عروس|بلاد)$", then: Gender=Fem}

# These overrule the affixes. `place` is first or later.
readings:
  # Schemes count the dual as a plural, so rules need a feature of its own.
  - {feats: Number=Dual, then: Dual=yes}
  # The sound masculine plural is spelt as the dual is.
  - {pos: NOUN, word: '^(ال)?(\S+)ين \2$', then: Sound=yes}
  # An imperative is spelt as "I" is in the present, but for the hamza.
  - {pos: VERB, word: '^ا(\S+) \1$', feats: Aspect=Imp, place: first, then: Mood=Imp|Person=2}
  # Case. The accusative's mark may stand on its alef or before it, and the alef alone shows it too.
  - {pos: "^(?!VERB)", word: '^\S+(?<!ون|ين|ذا) ', vowels: ".[uw]$", then: Ending=nom}
  - {pos: "^(?!VERB)", word: '^\S+(?<!ون|ين|ذا) ', vowels: ".([an]|n-)$", then: Ending=acc}
  - {pos: NOUN|ADJ, word: '^(\S+)ا \1$', then: Ending=acc|Definite=Ind}
  # The passive has u first, and last in its stem i in the past and a in the present.
  - {pos: VERB, vowels: ^a., then: Voice=Act|Voiced=yes}
  - {feats: Aspect=Perf, vowels: ^u., word: "(?<!ا.)$", then: Voice=Pass|Voiced=yes}
  - {feats: Aspect=Perf, vowels: ^ua, word: "(?<!ا.)$", then: Aspect=Imp|Voice=Act}
  - {feats: "Aspect=Imp(?!.*Mood)", vowels: "^u.*a(.|.-[-a])$", word: "[^ى]$", then: Voice=Pass|Voiced=yes}
  - {feats: "Aspect=Imp(?!.*Mood)", vowels: "^u.*i(.|.-[-a])$", then: Voice=Act|Voiced=yes}
  - {feats: "Aspect=Imp(?!.*Mood)", vowels: ^u, word: 'ا. \S+ا.$', then: Voice=Pass|Voiced=yes}
  # Print that has hardly any vowels marks a passive by its first one alone. Some actives start with u too.
  - {feats: "Aspect=Imp(?!.*Mood)", vowels: ^u-+$, word: " (?!أ...?$|.ا..$)", then: Voice=Pass|Voiced=yes}
  # The last vowel of a past verb in -t is its person.
  - {feats: "Aspect=Perf.*Person=1", word: '^\S+ت ', vowels: "[ai]$", then: Person=2}
  - {feats: "Aspect=Perf.*Person=1", word: '^\S+ت ', vowels: u$, then: Person=1}
  - {feats: "Aspect=Perf.*Person=1", word: '^\S+ت ', vowels: a.$|o$, then: Person=3}

# Words that are spelt alike, with the vowels that tell them apart. The first is the one that the dictionary gives.
homographs:
  NOUN:
    - {عِلْم: science, عَلَم: flag}
    - {عَالَم: world, عَالِم: scientist}
    - {شَعْر: hair, شِعْر: poetry}
    - {رَجُل: man, رِجْل: leg}
    - {مَلِك: king, مِلْك: property, مَلَك: angel}
    - {مَدْرَسَة: school, مُدَرِّسَة: teacher}
    - {دِين: religion, دَيْن: debt}
    - {حُبّ: love, حَبّ: grain}
    - {جَدّ: grandfather, جِدّ: seriousness}
    - {عَقْد: contract, عِقْد: necklace}
    - {كِتَاب: book, كُتَّاب: writer}
    - {حَمَّام: bathroom, حَمَام: pigeon}
    - {حُكْم: rule, حَكَم: referee}
    - {جَمَل: camel, جُمَل: sentence}
    - {سُلَّم: ladder, سِلْم: peace}
    - {قِسْم: section, قَسَم: oath}
  VERB:
    - {دَرَسَ: study, دَرَّسَ: teach}
    - {عَلِمَ: know, عَلَّمَ: teach}
    - {قَبِلَ: accept, قَبَّلَ: kiss}
    - {حَدَثَ: happen, حَدَّثَ: update}
    - {ذَكَرَ: mention, ذَكَّرَ: remind}
    - {عَرَفَ: know, عَرَّفَ: define}
    - {حَمَلَ: carry, حَمَّلَ: load}
