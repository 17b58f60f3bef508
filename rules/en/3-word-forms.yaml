# Lemmas, senses, shorthand and degrees of comparison.
step: units
rules:
  - id: adjective-in-ed
    doc: Before a noun, a "participle" of no known verb is an adjective.
    when: {function: ADJUNCT, side: before, marker: none, head: {pos: NOUN}, dependent: {pos: VERB, verb_type: none}}
    then: set(dependent, lemma=dependent.form, pos=ADJ, passive=none, clause=none, verb_form=none)
    examples:
      - penn: (NP (VBN bespectacled) (NNS men)) => mod(man, bespectacled)

  - id: adjective-with-looking
    doc: What is "odd-looking" does not look at anything.
    when:
      word: {form: [looking, sounding, smelling, tasting], previous: {form: "-", previous: {pos: ADJ, as: quality}}}
    then:
      - merge(word, quality)
      - set(word, lemma=word.form, pos=ADJ, sense=none, verb_form=none, prog=none)
    examples: The cake is odd-looking. => aoj(odd-looking, cake)

  - id: people
    doc: Treebanks disagree about this lemma.
    when: {word: {lemma: person, form: people}}
    then: set(word, lemma=people)
    examples:
      - conllu: 1 people person NOUN NNS _ 0 root _ _ => people.@entry

  - id: degree-word
    doc: These words are no forms of another, whatever a parser says.
    when:
      word:
        degree: {not: none}
        form: [more, most, less, least, later, earlier, further, farther, latter, former, elder, rather, other, upper, inner]
    then: set(word, lemma=word.form, degree=none)
    examples: He left later. => tim(leave, later)

  - id: degree
    doc: '"Heavier" is "more heavy".'
    when: {word: {degree: $degree, pos: [ADJ, ADV], proper: no}}
    then: add(word, ADJUNCT, $adverb, ADV)
    table:
      - {degree: comparative, adverb: more}
      - {degree: superlative, adverb: most}
    examples: The tallest tree fell. => man(tall, most)

  - id: plural-with-own-sense
    step: function-words
    when:
      word:
        pos: NOUN
        form:
          [premises, goods, earnings, savings, remains, proceedings, belongings, surroundings, clothes, odds,
           headquarters, outskirts, whereabouts, proceeds, riches, scissors, sunglasses, electronics, mathematics,
           economics, politics, ethics, athletics, measles, mumps, rabies, herpes, diabetes, damages, barracks]
    then: set(word, lemma=word.form, sense=none, num=sg)
    examples: Her earnings rose. => obj(rise, earnings)

  - id: short-word-in-capitals
    doc: Among other words in capitals, a short one is no acronym either.
    step: function-words
    when:
      word:
        acronym: yes
        otherwise: {not: none}
        any:
          - previous: {shape: upper, acronym: no, pos: {not: [PROPN, ADV, NUM]}}
          - next: {shape: upper, acronym: no, pos: {not: [PROPN, ADV, NUM]}}
    then: set(word, lemma=word.otherwise, acronym=none)
    examples: DO NOT OPEN THE BOX. => box(icl>container>thing).@def

  - id: acronym-like-a-pronoun
    doc: Among words in lower case, "US" and "WHO" are names, and so is "IT" before a noun.
    step: function-words
    when:
      function: $function
      dependent:
        pos: PRON
        form: $form
        shape: upper
        any: [{next: {shape: lower}}, {previous: {shape: lower}}]
        not: {within: {dependent: {has: {function: PUNCT, lemma: ["?", "!"]}}}}
    then: set(dependent, lemma=$name, pos=PROPN, proper=yes, pron_type=none, num=sg)
    table:
      - {form: us, name: US, function: [SUBJ, MOD, POSS, ADJUNCT]}
      - {form: who, name: WHO, function: [SUBJ, MOD, POSS, ADJUNCT, OBL-AG]}
      - {form: it, name: IT, function: [MOD, POSS]}
    examples:
      - conllu: |
          1 US we PRON PRP _ 2 compound _ _
          2 troops troop NOUN NNS _ 0 root _ _
          => mod(troop, US)

  - id: clinical-shorthand
    step: function-words
    when:
      word:
        form: $short
        pos: [NOUN, PROPN]
        not: [{previous: {pos: NUM}}, {next: {pos: [NUM, PROPN]}}, {under: MOD}]
    then: set(word, lemma=$word, pos=NOUN, sense=none, proper=none)
    table:
      - {short: [pt, pts], word: patient}
      - {short: hx, word: history}
      - {short: dx, word: diagnosis}
    examples: Pt denies pain. => *(deny, patient)

  - id: half-of-a-fused-word
    step: function-words
    when: {word: {form: $form, pos: VERB}}
    then: set(word, lemma=$lemma, sense=none)
    table: [{form: lem, lemma: let}, {form: gim, lemma: give}]
    examples: Gimme the ball. => obj(give, ball)

  - id: and-or
    step: function-words
    when: {function: COORD, dependent: {lemma: and, next: {form: /, as: slash, next: {lemma: or, as: or}}}}
    then: merge(dependent, slash, or); set(dependent, lemma=or)
    examples: Use a pen and/or a pencil. => or(pencil, pen); -*(*, or)

  - id: dunno
    step: function-words
    when: {word: {form: dunno}}
    then: set(word, lemma=know, pos=VERB, sense=none, tense=pres, verb_form=fin, neg=yes, mood=none)
    examples: I dunno the answer. => know.@not

  - id: modal-with-have
    step: function-words
    when: {function: AUX, dependent: {form: $short}}
    then: set(dependent, lemma=$modal); set(head, perf=yes, passive=none)
    table:
      - {short: coulda, modal: could}
      - {short: woulda, modal: would}
      - {short: shoulda, modal: should}
      - {short: musta, modal: must}
    examples: You shoulda gone. => go.@should

  - id: route-of-a-dose
    step: function-words
    when:
      function: [APP, ADJUNCT, OBJ, MOD, NAME]
      dependent: {form: [po, iv, im, sc], previous: {previous: {pos: NUM}}, lacks: [CASE, QUANT, MOD]}
    then: relabel(link, ADJUNCT); set(dependent, lemma=dependent.form, pos=ADV, sense=none, acronym=none)
    examples: He takes aspirin 81 mg PO. => *(*, orally)

  - id: rarely-meant-sense
    doc: Models learn these senses from SemCor, whose texts are old, but a broader one is nearly always meant.
    step: function-words
    when: {word: {sense: $rare}}
    then: set(word, sense=$usual)
    table:
      - {rare: "emergency%1:06:00::", usual: "emergency%1:11:00::"}
      - {rare: "mutation%1:18:00::", usual: "mutation%1:11:00::"}
      - {rare: "currency%1:07:02::", usual: "currency%1:21:00::"}
      - {rare: "club%1:14:01::", usual: "club%1:14:00::"}
      - {rare: "node%1:15:00::", usual: "node%1:25:02::"}
      - {rare: "mechanism%1:09:00::", usual: "mechanism%1:04:00::"}
      - {rare: "pathway%1:08:00::", usual: "pathway%1:06:00::"}
      - {rare: "screen%1:06:06::", usual: "screen%1:06:05::"}
      - {rare: "framework%1:09:00::", usual: "framework%1:07:00::"}
      - {rare: "president%1:18:04::", usual: "president%1:18:00::"}
      - {rare: "client%1:18:00::", usual: "client%1:18:01::"}
      - {rare: "market%1:14:00::", usual: "market%1:04:00::"}
      - {rare: "involvement%1:09:00::", usual: "involvement%1:24:00::"}
      - {rare: "user%1:18:01::", usual: "user%1:18:00::"}
      - {rare: "assay%1:27:00::", usual: "assay%1:04:00::"}
      - {rare: "assay%1:09:00::", usual: "assay%1:04:00::"}
      - {rare: "marker%1:06:00::", usual: "marker%1:10:00::"}
      - {rare: "exposure%1:07:00::", usual: "exposure%1:26:01::"}
      - {rare: "captain%1:18:02::", usual: "captain%1:18:06::"}
      - {rare: "scale%1:20:00::", usual: "scale%1:24:00::"}
      - {rare: "test%1:04:02::", usual: "test%1:09:02::"}
      - {rare: "control%1:04:02::", usual: "control%1:04:00::"}
      - {rare: "conservation%1:09:00::", usual: "conservation%1:04:00::"}
      - {rare: "exposure%1:09:00::", usual: "exposure%1:04:06::"}
      - {rare: "several%5:00:00:individual:00", usual: "several%5:00:00:some:00"}
      - {rare: "inferior%3:00:00::", usual: "inferior%5:00:00:bottom:00"}
      - {rare: "automatic%5:00:00:mechanical:00", usual: "automatic%3:00:00::"}
      - {rare: "contribute%2:40:01::", usual: "contribute%2:41:12::"}
      - {rare: "derive%2:31:00::", usual: "derive%2:40:00::"}
      - {rare: "detail%2:31:00::", usual: "detail%2:32:00::"}
      - {rare: "rinse%2:29:00::", usual: "rinse%2:35:00::"}
      - {rare: "see%2:36:00::", usual: "see%2:39:00::"}
    examples:
      - conllu: |
          1 club club NOUN NN _ 0 root _ Sense=club%1:14:01::
          => club(icl>association>thing).@entry

  - id: sense-by-neighbour
    doc: Here a word that hangs from it shows which sense is meant.
    step: function-words
    when: {function: $function, head: {sense: $chosen}, dependent: {is_a: $kind}}
    then: set(head, sense=$meant)
    table:
      - {chosen: "address%2:32:00::", function: OBJ, kind: [cognition, state, attribute, act], meant: "address%2:32:04::"}
      - {chosen: "center%1:15:01::", function: MOD, kind: [act, cognition], meant: "center%1:06:00::"}
      - {chosen: "trial%1:04:00::", function: [ADJUNCT, MOD], kind: [crime, homicide], meant: "trial%1:04:02::"}
    examples:
      - conllu: |
          1 Address address VERB VB _ 0 root _ Sense=address%2:32:00::
          2 pollution pollution NOUN NN _ 1 obj _ _
          => address(icl>broach>do)

  - id: counted-bits
    step: function-words
    when: {function: QUANT, head: {lemma: bit, lacks: {has: {lemma: of}}}, dependent: {pos: NUM}}
    then: set(head, sense=bit%1:23:00::)
    examples: The key has 128 bits. => bit(icl>unit of measurement>thing)
