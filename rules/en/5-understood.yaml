# The understood subjects and objects of infinitives and gerunds.
step: understood
rules:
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
