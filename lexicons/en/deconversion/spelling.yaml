# How English spells what the deconversion rules ask for. Each key of a rewrite is a regular expression.

# What other tools put in a headword.
lemmas: {_: " ", "^to (?=\\w)": "", ^i$: I}

# Classes of words by their spelling. The first that fits is a word's kind to the tables.
shapes:
  year: '1\d{3}|20\d\d'
  small-number: '\d|10'
  long-number: '[1-9]\d{3,}(\.\d+)?'
  number: '-?\d+(\.\d+)?'
  clock: '(\d\d?([:.]\d\d)? ?|[a-z]+ )([ap]\.?m\.?|o.clock)|\d\d?:\d\d|noon|midnight'
  abbreviation: '[A-Z]{2,}|[kcmµ]?[gml]|[^aeiouy\W\d]{1,3}'
  with-particle: '[a-z]+ (up|down|in|out|on|off|over|away|back|around|apart|aside|along|together|through)'
  empty: ''

# More such classes, which only rules test.
patterns:
  plural-name: '(.* )?(?!Orleans)[A-Z]\w+(ans|ists|ites|ats|ews|abs|ims|rds|aqis|aelis)'
  starts-with-preposition: '(by|in|at|on|of|for|to|as) [a-z ]+'
  ends-with-preposition: '[a-z ]+ (of|from|to|with|as|than)'
  letter: '[a-z]'
  fraction: '\d+/\d+'
  woman-ending: '[A-Z][a-z]+(a|ine|ette|elle)( .*)?'

# For each tag, which word of a lemma changes, and the first ending that fits it. inflections.tsv has the exceptions.
inflections:
  NNS:
    word: '[^\s-]+(?= of | and |-in-)|[^\s-]+$'
    endings: {'(\.|[a-z]{2}[^aiousn]s)$': \1, '(?<=[^aeiouA-Z])y$': ies, '(?<=[a-z]{2})sis$': ses, '(s|x|z|ch|sh)$': \1es, $: s}
  VBZ: {word: '^\S+', endings: {'(?<=[^aeiou])y$': ies, '(s|x|z|ch|sh|[^aeiou]o)$': \1es, $: s}}
  VBP: {word: '^\S+', endings: {}}
  VBD:
    word: '^\S+'
    endings: {'([aeiouy].*[^e]ed|^done|^seen|^been|^gone)$': \1, e$: ed, '(?<=[^aeiou])y$': ied,
              '^([^aeiou]*[aeiou])([bdgmnprt])$': \1\2\2ed, $: ed}
  VBN:
    word: '^\S+'
    endings: {'([aeiouy].*[^e]ed|^done|^seen|^been|^gone)$': \1, e$: ed, '(?<=[^aeiou])y$': ied,
              '^([^aeiou]*[aeiou])([bdgmnprt])$': \1\2\2ed, $: ed}
  VBG:
    word: '^\S+'
    endings: {'([aeiouy].*in[g''’])$': \1, ie$: ying, '(?<=[^eoy])e$': ing, '^([^aeiou]*[aeiou])([bdgmnprt])$': \1\2\2ing, $: ing}
  JJR: {word: '\S+$', endings: {}}
  JJS: {word: '\S+$', endings: {}}

# Ways to write a word. Each applies all its rewrites in turn.
spellings:
  digits: {}
  words:
    {^0$: zero, ^1$: one, ^2$: two, ^3$: three, ^4$: four, ^5$: five, ^6$: six,
     ^7$: seven, ^8$: eight, ^9$: nine, ^10$: ten,
     ^1/2$: half, ^1/3$: a third, ^2/3$: two-thirds, ^1/4$: a quarter, ^3/4$: three-quarters}
  ordinal:
    {^1$: first, ^2$: second, ^3$: third, ^4$: fourth, ^5$: fifth,
     ^6$: sixth, ^7$: seventh, ^8$: eighth, ^9$: ninth, ^10$: tenth,
     '(?<!1)1$': 1st, '(?<!1)2$': 2nd, '(?<!1)3$': 3rd, '(?<=\d)$': th}
  grouped:
    '^([1-9]\d{0,2})(?=\d{12}$)(\d{0,2}?)0+$': \1.\2 trillion
    '^([1-9]\d{0,2})(?=\d{9}$)(\d{0,2}?)0+$': \1.\2 billion
    '^([1-9]\d{0,2})(?=\d{6}$)(\d{0,2}?)0+$': \1.\2 million
    '\. ': " "
    '(\.\d*)$|(\d)(?=(?:\d{3})+(?:\.|$))': \1\2,
    ',$': ""
  first-word: {' .*': ""}
  later-words: {'^\S+ ?': ""}

# The form of a function word before a word that starts so.
before:
  a:
    '(?i:eu|ewe|on[ec]e?\b|uni(?![mnd])|unanim|u[bcfhjklrst][aeiou]|ukr)|U(?![a-z])': a
    '(?i:[aeiou]|hour|hono|honest|heir)|[FHLMNRSX](?:[A-Z]{1,2})?\b|8|1[18](?:\d\d)?\b|1[18]th': an

enclosures: {quotes: ['"', '"'], single-quotes: ["'", "'"], parentheses: ["(", ")"], brackets: ["[", "]"]}
inside_quotes: [",", "."]
stops: [".", "?", "!"]
