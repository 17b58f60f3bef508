# Words that count in more than one place: relative clauses, control and shared arguments.
step: understood
rules:
  - id: relative-adverb
    doc: '"The town where I live": the town is the place.'
    step: relatives
    when:
      function: [ADJUNCT, SUBORD]
      dependent: {lemma: $adverb}
      head:
        as: clause
        under:
          pos: [NOUN, PROPN, PRON, NUM, ADV]
          as: noun
          any: [{function: RELCL}, {function: ADJUNCT, marker: none, clause: no, is_a: [time, place]}]
    then:
      - relabel(link, ADJUNCT); set(link, meaning=$meaning); replace(dependent, noun)
      - mark(clause); relabel(clause, GAPPED)
    table:
      - {adverb: [where, wherein], meaning: place}
      - {adverb: when, meaning: time}
      - {adverb: why, meaning: reason}
      - {adverb: how, meaning: manner}
    examples: The town where I grew up is small. => plc(grow up, town)

  - id: relative-pronoun
    doc: The noun takes the place of its relative pronoun.
    step: relatives
    when:
      function: {not: [RELCL, GAPPED, SUBORD]}
      word:
        class: relative-pronoun
        pron_type: $type
        within: {function: $function, dependent: {as: clause}, head: {as: noun}}
    then: replace(word, noun); relabel(clause, GAPPED)
    table:
      - {type: rel, function: [RELCL, GAPPED]}
      - {type: int, function: RELCL}
    examples: The woman who called is a lawyer. => agt(call, woman)

  - id: reduced-relative
    doc: '"The man standing there", "a broken window": the noun is the participle''s subject.'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [NOUN, PROPN, PRON, NUM]}
      dependent: {pos: VERB, verb_form: [ing, part], lacks: SUBJ}
      any: [{dependent: {passive: yes}}, {side: {not: before}}]
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples: The letters written by Anna were lost. => obj(write, letter); agt(write, Anna)

  - id: gap-after-preposition
    doc: '"The man I spoke to"'
    when:
      function: $was
      marker: $marker
      head: {pos: [NOUN, PROPN, PRON, NUM, ADJ, DET]}
      any: [{function: RELCL}, {head: {pos: [NOUN, PRON]}}]
      dependent:
        pos: {not: [NOUN, PROPN, PRON]}
        any:
          - {as: verb, has: {function: [ADJUNCT, OBL], pos: ADP, lacks: {}, as: stranded}}
          - has: {function: [XCOMP, COMP], as: verb, has: {function: [ADJUNCT, OBL], pos: ADP, lacks: {}, as: stranded}}
    then: share(head, verb, ADJUNCT, stranded); relabel(stranded, CASE); relabel(link, $function)
    table:
      - {was: RELCL, marker: [none, that], function: GAPPED}
      - {was: [RELCL, ADJUNCT], marker: to, function: ADJUNCT}
    examples: The house we live in is old. => plc(live, house)

  - id: gap-as-subject
    when: {function: RELCL, dependent: {lacks: [SUBJ, EXPL, {function: SUBORD, lemma: to}]}}
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples:
      - conllu: |
          1 Dogs dog NOUN NNS _ 0 root _ _
          2 that that SCONJ IN _ 3 mark _ _
          3 bite bite VERB VBP _ 1 acl:relcl _ _
          => agt(bite, dog)

  - id: gap-as-adverbial
    doc: '"The day we met", "the way she sings"'
    when:
      function: RELCL
      marker: {not: to}
      any:
        - head: {class: [manner-noun, reason-noun]}
        - head: {pos: ADV}
        - head: {is_a: time}
          dependent: {lemma: {not: [spend, have, waste, take, need]}}
        - head: {is_a: place}
          dependent: {any: [{has: OBJ}, {frames: {not: V-SUBJ-OBJ}}]}
    then: share(head, dependent, ADJUNCT); relabel(link, GAPPED)
    examples: I remember the day we met. => tim(meet, day)

  - id: gap-as-object
    doc: '"The book I read", "the book I want to read"'
    when:
      function: RELCL
      marker: {not: to}
      dependent:
        any:
          - has: {function: [XCOMP, COMP], pos: VERB, passive: no, lacks: {function: OBJ, indirect: no}, as: verb}
          - {pos: VERB, lacks: [{function: OBJ, indirect: no}, OBJ-TH, COMP], as: verb}
    then: share(head, verb, OBJ); relabel(link, GAPPED)
    examples: The book I want to read is long. => obj(read, book)

  - id: infinitive-on-setting
    doc: '"A place to eat", "time to go", "a way to win": the noun is where, when or how.'
    when:
      function: [ADJUNCT, RELCL]
      marker: to
      not: {dependent: {has: {shared: yes, is: head}}}
      head: {pos: NOUN, any: [{class: [manner-noun, reason-noun, place-noun]}, {lemma: [time, day, moment]}]}
      dependent: {pos: VERB}
    then: share(head, dependent, ADJUNCT); relabel(link, ADJUNCT)
    examples: This is a good place to swim. => pur(place, [swim]); plc(swim, place)

  - id: infinitive-on-object
    doc: '"Water to drink": the noun is what is drunk.'
    when:
      function: [ADJUNCT, RELCL]
      marker: to
      head: {pos: [NOUN, PRON], is_a: {not: [animate, abstract, event, time, place]}}
      dependent: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP, {is: head}]}
    then: share(head, dependent, OBJ); relabel(link, ADJUNCT)
    examples: They had no water to drink. => obj(drink, water)

  - id: subject-of-subject-clause
    doc: '"It took me a day to finish", "it is hard for me to sleep": I finish, and I sleep.'
    when:
      function: SUBJ
      marker: to
      dependent: {lacks: SUBJ}
      head: {has: {is_a: animate, any: [{function: OBJ}, {marker: for}], as: doer}}
    then: share(doer, dependent, SUBJ)
    examples: It took me an hour to clean the room. => agt(clean, I)

  - id: time-taken
    doc: In "it took an hour to cook", the cooking lasts an hour.
    when:
      function: [SUBJ, XCOMP, ADJUNCT]
      marker: to
      head: {lemma: take, has: {function: [OBJ, OBJ-TH], is_a: period, as: time}}
    then: share(time, dependent, ADJUNCT)
    examples: It took an hour to cook the rice. => dur(cook, hour)

  - id: object-control
    doc: '"Persuaded him to go": the object goes.'
    when:
      function: XCOMP
      head: {control: {not: subject}, has: {function: OBJ, as: object}}
      dependent: {lacks: SUBJ}
      any: [{dependent: {clause: yes}}, {head: {control: raising-object}}]
    then: share(object, dependent, SUBJ); set(dependent, clause=yes)
    examples: She persuaded the driver to stop. => agt(stop, driver)

  - id: tough-adjective
    when:
      function: [XCOMP, COMP, ADJUNCT]
      marker: to
      head: {class: tough-adjective, has: {function: SUBJ, clause: no, as: subject}}
      dependent: {pos: VERB, passive: no, lacks: [OBJ, SUBJ]}
    then: share(subject, dependent, OBJ); relabel(link, COMP)
    examples: This book is easy to read. => obj(read, book)

  - id: subject-control
    doc: '"Tried to go", "seems happy": the subject goes, or is happy.'
    when:
      function: XCOMP
      head: {has: {function: SUBJ, as: subject}}
      dependent: {lacks: SUBJ}
      any: [{dependent: {clause: yes}}, {head: {control: [raising, raising-object]}}]
    then: share(subject, dependent, SUBJ); set(dependent, clause=yes)
    examples: The driver tried to stop. => agt(stop, driver)

  - id: gerund-after-object
    doc: '"Thanked him for helping": the object helps.'
    when:
      function: [ADJUNCT, OBL]
      marker: [for, of, from, into]
      head: {pos: VERB, has: {function: OBJ, is_a: animate, as: object}}
      dependent: {clause: yes, lacks: SUBJ}
    then: share(object, dependent, SUBJ)
    examples: We thanked the nurse for helping. => agt(help, nurse)

  - id: adverbial-control
    doc: An adverbial clause with no subject has that of the main clause.
    when:
      function: [ADJUNCT, OBL]
      head: {pos: [VERB, ADJ], has: {function: SUBJ, clause: no, as: subject}}
      dependent: {clause: yes, tense: none, modal: none, mood: none, lacks: [SUBJ, EXPL]}
      not:
        - marker: {not: none}
          head: {passive: yes, has: {function: SUBJ, is_a: {not: animate}}}
          dependent: {passive: no}
        - {marker: to, head: {pos: ADJ}}
    then: share(subject, dependent, SUBJ)
    examples: He ran to catch the bus. => agt(catch, he)

  - id: subject-of-run-on
    when:
      function: PARATAXIS
      side: after
      head: {has: {function: SUBJ, is_a: animate, as: subject}}
      dependent: {pos: VERB, mood: none, any: [{tense: [past, fut]}, {modal: {not: none}}], lacks: [SUBJ, EXPL]}
    then: share(subject, dependent, SUBJ)
    examples:
      - conllu: |
          1 I I PRON PRP _ 2 nsubj _ _
          2 came come VERB VBD _ 0 root _ _
          3 saw see VERB VBD _ 2 parataxis _ _
          => agt|aoj(see, I)

  - id: shared-verb-group
    doc: A bare conjunct has the tense, modal and mood of the first.
    when:
      function: CONJ
      head: {clause: yes}
      dependent: {tense: none, modal: none, lacks: [SUBJ, COP, {function: AUX, tense: {not: none}}]}
      any: [{dependent: {pos: VERB}}, {head: {pos: {not: VERB}}}]
    then: set(dependent, tense=head.tense, modal=head.modal, mood=head.mood)
    examples: We will sing and dance. => dance.@future

  - id: shared-aspect
    when: {function: CONJ, head: {verb_form: $form, pos: VERB}, dependent: {verb_form: $form, lacks: [SUBJ, AUX]}}
    then: set(dependent, perf=head.perf, prog=head.prog, passive=head.passive)
    table: [{form: part}, {form: ing}]
    examples: They were singing and dancing. => dance.@progress

  - id: shared-negation
    doc: '"Did not eat or drink" denies both.'
    when:
      function: CONJ
      dependent: {has: {function: COORD, lemma: [or, nor]}}
      any:
        - {head: {neg: yes}, dependent: {lacks: [SUBJ, AUX]}}
        - dependent: {has: {function: COORD, lemma: nor}}
    then: set(dependent, neg=yes)
    examples: He did not eat or drink. => drink.@not

  - id: neither
    when: {function: COORD, dependent: {lemma: neither}}
    then: set(head, neg=yes)
    examples: Neither Tom nor Anna came. => Tom.@not

  - id: object-of-both-verbs
    doc: '"Peeled and cut the apple": an object after both verbs belongs to both.'
    when:
      function: CONJ
      head: {pos: VERB, next: {under: {function: [COORD, PUNCT]}}, has: {function: OBJ, side: after, as: object}}
      dependent: {pos: VERB, lacks: [OBJ, SUBJ]}
    then: share(object, dependent, OBJ)
    examples: She peeled and sliced the onions. => obj(slice, onion); obj(peel, onion)

  - id: object-of-second-verb
    when:
      function: CONJ
      head: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, is_a: {not: motion}, lacks: [OBJ, XCOMP, COMP]}
      dependent: {pos: VERB, previous: {under: COORD, previous: {is: head}}, has: {function: OBJ, as: object}}
      not: {head: {lemma: [try, go, come, sit, stand, stop, wait, smile, laugh, call, stay]}}
    then: share(object, head, OBJ)
    examples:
      - penn: (S (NP (PRP I)) (VP (VP (VBD washed)) (CC and) (VP (VBD dried) (NP (PRP it))))) => obj(wash, it)

  - id: stranded-preposition
    doc: A preposition with no object, as in "it was paid for", only marks its verb.
    step: arguments
    when:
      function: [ADJUNCT, OBL]
      marker: none
      head: {pos: [VERB, ADJ]}
      dependent: {pos: ADP, class: {not: [spatial-preposition, temporal-preposition]}, lacks: {}}
    then: relabel(link, CASE)
    examples: The meal was paid for. => obj(pay, meal)

  - id: deliberate-act
    doc: Someone who "turns" or "contradicts" acts, though a thing would only undergo it, or be so.
    step: arguments
    when:
      function: SUBJ
      meaning: agent
      head: {verb_type: [occur, be], is_a: {not: [involuntary, emotion, cognition, perception]}, passive: no}
      dependent: {is_a: [animate, organization]}
    then: set(head, deliberate=yes)
    examples:
      - conllu: |
          1 He he PRON PRP _ 2 nsubj _ Meaning=agent
          2 expanded expand VERB VBD _ 0 root _ _
          => agt(expand, he)

  - id: raised-subject
    doc: '"He seems to sleep": only the sleeping is his.'
    step: arguments
    when:
      function: SUBJ
      head: {control: [raising, raising-object], has: {function: XCOMP, has: {function: [SUBJ, OBJ], is: dependent}}}
      any: [{head: {control: raising}}, {head: {passive: yes}}]
    then: unshare(link)
    examples: The baby seems to sleep. => obj(seem, [sleep]); aoj(sleep, baby)

  - id: raised-object
    doc: '"Wants him to go": what is wanted is the going.'
    step: arguments
    when:
      function: OBJ
      head: {control: raising-object, has: {function: XCOMP, has: {function: SUBJ, is: dependent}}}
    then: unshare(link)
    examples: I want the children to sing. => obj(want, [sing]); agt(sing, child)

  - id: cleft
    doc: '"It was Anna who called" is "Anna called", with stress on Anna.'
    step: arguments
    when: {function: GAPPED, head: {has: [{function: EXPL, lemma: it}, COP]}}
    then:
      - promote(dependent, DEP); unshare(link); adopt(dependent, head, PUNCT, SUBORD, COORD)
      - set(head, focus=yes, tense=none, clause=none)
    examples: It was Anna who found the ring. => agt(find, Anna); Anna.@emphasis

  - id: run-on
    doc: Clauses or fragments that merely follow each other are coordinated.
    step: arguments
    when: {function: PARATAXIS, side: after, dependent: {enclosed: {not: parentheses}}}
    then: relabel(link, CONJ)
    examples: The shop was shut; we went home. => and([go], [shut])
