# The understood subjects and objects of infinitives and gerunds.
step: understood
rules:
  - id: infinitive-as-relative
    doc: '"The first man to arrive" is the man who arrived first.'
    when:
      function: [ADJUNCT, RELCL]
      marker: to
      head:
        pos: [NOUN, PRON, ADJ, NUM, PROPN]
        class: {not: [manner-noun, reason-noun, place-noun]}
        frames: {not: N-XCOMP}
        is_a: {not: time}
        any:
          - ordinal: yes
          - lemma: [last, next]
          - has: {function: ADJUNCT, any: [{ordinal: yes}, {lemma: [only, last, next]}, {has: {lemma: most}}]}
      dependent: {pos: VERB, lacks: [SUBJ, {is: head}]}
      any:
        - head: {any: [{is_a: [animate, organization]}, {pos: [ADJ, NUM]}]}
        - dependent: {any: [{passive: yes}, {has: OBJ}, {frames: {not: V-SUBJ-OBJ}}]}
    then: share(head, dependent, SUBJ); relabel(link, GAPPED); mark(link)
    examples: She was the first woman to win the race. => agt(win, woman)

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
    doc: '"Water to drink", "a bill to pay": the noun is what is drunk or paid.'
    when:
      function: [ADJUNCT, RELCL]
      marker: to
      label: {not: advcl}
      head: {pos: [NOUN, PRON, ADJ, NUM], is_a: {not: time}, class: {not: [manner-noun, reason-noun, place-noun]}}
      dependent: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP, {is: head}]}
      any:
        - head: {pos: [NOUN, PRON], is_a: {not: [animate, abstract, event, place]}}
        - head: {pos: NOUN, frames: {not: N-XCOMP}}
          dependent:
            any: [{frames: {not: V-SUBJ}}, {lemma: [do, say, tell, learn, read, eat, pay, offer, lose, feed]}]
        - head: {frames: {not: N-XCOMP}, under: {function: [OBJ, SUBJ], lemma: [have, exist, get, find, need]}}
    then: share(head, dependent, OBJ); relabel(link, ADJUNCT)
    examples:
      - They had no water to drink. => obj(drink, water)
      - She has a story to tell. => obj(tell, story)

  - id: infinitive-on-subject
    doc: '"Someone to help us", "work to be done": the noun helps, or is done.'
    when:
      function: [ADJUNCT, RELCL]
      marker: to
      label: {not: advcl}
      head: {pos: [NOUN, PRON], frames: {not: N-XCOMP}}
      dependent: {pos: VERB, lacks: [SUBJ, {is: head}]}
      any: [{dependent: {passive: yes}}, {head: {is_a: [animate, organization]}}]
    then: share(head, dependent, SUBJ); relabel(link, ADJUNCT)
    examples: We need someone to fix the roof. => agt(fix, someone)

  - id: owner-of-plan
    doc: '"Her decision to leave", "his fear of flying": she leaves, and he flies.'
    when:
      function: [ADJUNCT, COMP, XCOMP, RELCL]
      marker: [to, of, in, for, at, about, none]
      head:
        pos: NOUN
        class: {not: demand-noun}
        has: {any: [{function: POSS, is_a: {not: time}}, {marker: [of, by], is_a: [animate, organization]}], as: owner}
      dependent: {clause: yes, tense: none, modal: none, lacks: [SUBJ, EXPL, {is: head}]}
      any:
        - {marker: to, head: {frames: N-XCOMP}}
        - {marker: {not: [to, none]}, head: {class: own-act-noun}}
        - {marker: of, dependent: {passive: yes}}
    then: share(owner, dependent, SUBJ)
    examples: Her decision to resign surprised us. => agt(resign, she)

  - id: holder-of-plan
    doc: '"She has the right to vote", "he ran the risk of being seen", "we have a bill to pay"'
    when:
      function: [ADJUNCT, COMP, XCOMP, RELCL]
      marker: [to, of, in, for, at, none]
      head: {pos: [NOUN, PRON, ADJ], class: {not: demand-noun}, lacks: POSS}
      dependent: {clause: yes, tense: none, modal: none, lacks: [SUBJ, EXPL]}
      any:
        - marker: to
          head:
            frames: N-XCOMP
            any:
              - under: {function: OBJ-TH, has: {function: OBJ, as: holder}}
              - under: {function: [OBJ, OBJ-TH], class: holding, has: {function: SUBJ, as: holder}}
              - under:
                  function: ADJUNCT
                  marker: [in, with, under]
                  pos: VERB
                  passive: no
                  has: {function: SUBJ, as: holder}
        - {marker: to, head: {lemma: position, has: [CASE, {function: SUBJ, as: holder}]}}
        - marker: to
          head: {under: {function: OBJ, lemma: [have, need], has: {function: SUBJ, is_a: animate, as: holder}}}
        - marker: {not: to}
          any: [{head: {class: [own-act-noun, trouble-noun]}}, {marker: of, dependent: {passive: yes}}]
          head:
            any:
              - under: {function: [OBJ, ADJUNCT], has: {function: SUBJ, as: holder}}
              - has: [CASE, {function: SUBJ, as: holder}]
    then: share(holder, dependent, SUBJ)
    examples:
      - Women have the right to vote. => agt(vote, woman)
      - He ran the risk of being arrested. => obj(arrest, he)

  - id: object-after-too
    doc: '"Too heavy to lift": the subject is what is lifted.'
    when:
      function: ADJUNCT
      marker: to
      head:
        lemma: [too, enough]
        under: {pos: ADJ, as: quality}
        within: {has: {function: SUBJ, is_a: {not: [animate, organization]}, clause: no, as: subject}}
      dependent: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, verb_type: [do, be], lacks: [OBJ, COMP, XCOMP]}
    then: share(subject, dependent, OBJ)
    examples: The box is too heavy to lift. => obj(lift, box)

  - id: subject-after-too
    doc: '"Too tired to walk", "old enough to vote"'
    when:
      function: ADJUNCT
      marker: to
      head: {lemma: [too, enough, sufficiently], within: {has: {function: SUBJ, clause: no, as: subject}}}
      dependent: {clause: yes, lacks: [SUBJ, {is: subject}]}
    then: share(subject, dependent, SUBJ)
    examples: She is old enough to vote. => agt(vote, she)

  - id: subject-of-subject-clause
    doc: '"It took me a day to finish", "it is hard for me to sleep": I finish, and I sleep.'
    when:
      function: SUBJ
      marker: to
      dependent: {lacks: SUBJ}
      head: {has: {is_a: animate, any: [{function: OBJ}, {marker: for}], as: doer}}
    then: share(doer, dependent, SUBJ)
    examples: It took me an hour to clean the room. => agt(clean, I)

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
      dependent: {pos: VERB, passive: no, lacks: OBJ}
    then: share(subject, dependent, OBJ); relabel(link, COMP)
    examples: This book is easy to read. => obj(read, book)

  - id: worth-doing
    when:
      function: [XCOMP, COMP, ADJUNCT, OBJ]
      head:
        lemma: worth
        any: [{has: {function: SUBJ, as: subject}}, {under: {function: ADJUNCT, pos: NOUN, as: subject}}]
      dependent: {pos: VERB, verb_form: ing, lacks: [OBJ, SUBJ]}
    then: share(subject, dependent, OBJ); relabel(link, COMP)
    examples: The film is worth seeing. => obj(see, film)

  - id: control-by-phrase
    doc: '"Pleaded with him to stay", "called on them to act": he stays, and they act.'
    when:
      function: [XCOMP, ADJUNCT]
      marker: to
      head:
        class: appealing
        passive: no
        lacks: OBJ
        has: {function: [ADJUNCT, OBL], marker: [on, upon, with, to, at, for], precedes: dependent, as: addressee}
      dependent: {clause: yes, lacks: SUBJ}
    then: share(addressee, dependent, SUBJ)
    examples: The mayor called on drivers to slow down. => agt|obj(slow down, driver)

  - id: control-in-question
    doc: '"Told us how to swim", "knows what to do"'
    when:
      function: COMP
      dependent:
        pos: VERB
        lacks: SUBJ
        has: [{function: SUBORD, lemma: to}, {any: [{pron_type: int}, {lemma: whether}, {has: {pron_type: int}}]}]
      head:
        any:
          - {lemma: {not: ask}, has: {function: OBJ, as: doer}}
          - {passive: no, has: {function: SUBJ, as: doer}}
    then: share(doer, dependent, SUBJ)
    examples: She showed us how to knit. => agt(knit, we)

  - id: subject-control
    doc: '"Tried to go", "seems happy": the subject goes, or is happy.'
    when:
      function: XCOMP
      head: {has: {function: SUBJ, as: subject}}
      dependent: {lacks: SUBJ}
      any: [{dependent: {clause: yes}}, {head: {control: [raising, raising-object]}}]
    then: share(subject, dependent, SUBJ); set(dependent, clause=yes)
    examples: The driver tried to stop. => agt(stop, driver)

  - id: control-by-adjective
    doc: '"She became unable to walk", "people willing to help"'
    when:
      function: [XCOMP, ADJUNCT]
      marker: to
      dependent: {clause: yes, lacks: SUBJ}
      head:
        pos: ADJ
        frames: A-XCOMP
        class: {not: tough-adjective}
        clause: no
        under:
          any:
            - {function: ADJUNCT, pos: [NOUN, PROPN, PRON], as: doer}
            - {function: XCOMP, has: {function: OBJ, as: doer}}
            - {function: XCOMP, has: {function: SUBJ, as: doer}}
    then: share(doer, dependent, SUBJ)
    examples: He became unable to walk. => agt(walk, he)

  - id: gerund-after-object
    doc: '"Thanked him for helping", "kept it from falling": the object helps, or falls.'
    when:
      function: [ADJUNCT, OBL]
      marker: [for, of, from, into, as, in, with]
      head: {pos: VERB, has: {function: OBJ, as: object}}
      dependent: {clause: yes, tense: none, modal: none, lacks: SUBJ}
      any:
        - {marker: from, head: {class: preventing}}
        - {marker: [in, with], head: {lemma: [help, assist, aid, support, involve, engage, guide, charge, task]}}
        - {marker: as, dependent: {verb_form: {not: part}}}
        - {marker: [for, of, from, into], head: {has: {is: object, is_a: [animate, organization, none]}}}
    then: share(object, dependent, SUBJ)
    examples:
      - We thanked the nurse for helping. => agt(help, nurse)
      - A net stops the fruit from falling. => obj(fall, fruit)

  - id: depictive-of-object
    when:
      function: ADJUNCT
      marker: none
      label: [xcomp, obj]
      head: {pos: VERB, has: {function: OBJ, as: object}}
      dependent: {pos: ADJ, clause: yes, lacks: SUBJ}
    then: share(object, dependent, SUBJ)
    examples: He eats his fish raw. => aoj(raw, fish)

  - id: control-through-preposition
    doc: '"She left a week after marrying"'
    when:
      function: OBJ
      head: {pos: ADP, any: [{has: {function: SUBJ, as: subject}}, {under: {has: {function: SUBJ, as: subject}}}]}
      dependent: {clause: yes, tense: none, modal: none, lacks: [SUBJ, EXPL]}
    then: share(subject, dependent, SUBJ)
    examples: He died two days after arriving. => agt(arrive, he)

  - id: adverbial-control
    doc: An adverbial clause with no subject has that of the main clause, unless that is a thing acted on.
    when:
      function: [ADJUNCT, OBL]
      head: {clause: yes, has: {function: SUBJ, clause: no, as: subject}}
      dependent: {clause: yes, tense: none, modal: none, mood: none, lacks: [SUBJ, EXPL]}
      not:
        - marker: [to, in order, in order to, so as, by, for, without, through]
          head: {passive: yes, has: {function: SUBJ, is_a: {not: [person, organization, none]}, pos: {not: PRON}}}
          dependent: {pos: VERB, passive: no, has: {function: [SUBORD, CASE]}}
        - {marker: [none, by], head: {passive: yes}, dependent: {lemma: use, passive: no}}
        - marker: [when, while]
          head: {has: {function: SUBJ, is_a: [abstract, event], not: {is_a: group}}}
          dependent: {verb_form: ing, verb_type: do}
        - {marker: to, head: {pos: [ADJ, NOUN, PROPN, PRON], lacks: CASE}}
        - {marker: [as, than], dependent: {passive: yes}}
        - {head: {pos: {not: [VERB, ADJ, ADP]}}, label: {not: advcl}}
        - dependent: {class: dangling, pos: VERB, verb_form: ing}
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
