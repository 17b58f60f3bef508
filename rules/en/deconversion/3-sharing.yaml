# A word with several heads is said once. Under its other heads it is understood, or becomes a pronoun.
step: sharing
rules:
  - id: object-in-the-first-clause
    doc: Of two whole clauses that share an object, the later has a pronoun.
    step: copulas
    when:
      relation: [and, or]
      scope: yes
      head: {has: {function: ADJUNCT, relation: obj, shared: no, pos: [NOUN, PROPN, PRON], as: object}}
      dependent: {has: {function: ADJUNCT, relation: obj, is: object}, lacks: {function: SUBJ, is: object}}
    then: move(object, dependent, ADJUNCT); share(object, head, ADJUNCT)
    examples: I like jazz, but he does not. => I like jazz, but he does not like it.

  - id: subject-in-the-first-clause
    step: copulas
    when:
      relation: [and, or]
      shared: no
      head: {has: {function: ADJUNCT, relation: obj, shared: no, as: object}, not: {has: {function: SUBJ, is: object}}}
      dependent: {has: {function: SUBJ, shared: yes, gap: no, is: object}}
    then: move(object, dependent, SUBJ); share(object, head, ADJUNCT)
    examples: >-
      and(:01.@entry, :02); aoj:02(ripe(icl>adj).@entry.@past, pear.@def); agt:01(eat.@entry.@past, we);
      obj:01(eat.@entry.@past, pear.@def) => The pear was ripe, and we ate it.

  - id: phrase-as-predicate
    when: {function: PRED, dependent: {phrase: {not: none}}}
    then: relabel(link, ADJUNCT); set(link, relation=dependent.phrase, place=AFTER)
    examples: The milk is in the fridge.

  - id: raising
    doc: '"He seems to sleep". The subject of the infinitive is said before the verb above it.'
    when:
      relation: [obj, pur]
      shared: no
      head: {pos: VERB, finite: yes, attributes: {not: [imperative, request, invitation]}, lacks: SUBJ}
      dependent: {pos: VERB, finite: no, has: {function: SUBJ, as: subject}}
    then: share(subject, head, SUBJ); set(head, passive=yes)
    examples: He is said to be rich.

  - id: raising-verb
    doc: It is no passive.
    when:
      relation: obj
      shared: no
      head:
        passive: yes
        has: {function: SUBJ, relation: none}
        any: [{control: raising}, {class: raising-verb}, {verb_type: occur}]
    then: set(head, passive=no)
    examples: The baby seems to sleep.

  - id: raising-adjective
    when:
      relation: [aoj, obj]
      shared: no
      head: {class: raising-adjective, under: {function: PRED, as: verb, lacks: SUBJ}}
      dependent: {pos: VERB, finite: no, has: {function: SUBJ, shared: no, as: subject}}
    then: move(subject, verb, SUBJ); set(dependent, verb_form=infinitive); set(link, preposition=nothing)
    examples: "aoj(likely(icl>adj).@entry.@present, :01); agt:01(win.@entry, she) => She is likely to win."

  - id: raised-subject
    when:
      function: SUBJ
      gap: no
      head: {finite: no, under: {relation: [obj, pur], as: upper, has: {function: SUBJ, relation: none, is: dependent}}}
      dependent: {within: {is: upper}, not: {under: {function: SUBJ, finite: yes}}}
    then: move(dependent, upper, SUBJ)
    examples: The plan appears to work.

  - id: impersonal-passive
    doc: '"It is said that ...". A later rule adds "it".'
    when:
      relation: obj
      function: [ADJUNCT, SUBJ]
      dependent: {finite: yes}
      head:
        pos: VERB
        finite: yes
        attributes: {not: [imperative, request, invitation]}
        verb_type: {not: occur}
        control: {not: raising}
        class: {not: raising-verb}
        lacks: [{function: SUBJ, finite: no}, {relation: [and, or], scope: no}]
      shared: no
    then: relabel(link, ADJUNCT); set(head, passive=yes)
    examples: It is believed that the ship sank.

  - id: shared-subject
    doc: Coordinated verbs have their subject before the first of them.
    when:
      relation: [and, or]
      shared: no
      head: {has: {function: SUBJ, as: subject}}
      dependent: {has: {function: SUBJ, is: subject}}
    then: set(head, elided=yes)
    examples: The baker smiled and waved.

  - id: subject-before-first-verb
    when:
      relation: [and, or]
      shared: no
      head: {has: {function: SUBJ, shared: no, as: subject}}
      dependent: {pos: VERB, lacks: {function: SUBJ, shared: no}}
      any: [{head: {elided: yes}}, {head: {has: {function: SUBJ, outside: yes}}}]
    then: move(subject, dependent, SUBJ); share(subject, head, SUBJ); set(head, elided=yes)
    examples: She peeled and sliced the onions.

  - id: whose
    when: {gap: yes, function: ADJUNCT, relation: [pos, mod, pof], head: {pos: [NOUN, PROPN], under: {inverse: no}}}
    then: relabel(link, UNDERSTOOD); add(head, DET, whose, PRON); set(head, wh=yes)
    examples: I met the man whose dog barked.

  - id: of-which
    when:
      gap: yes
      function: ADJUNCT
      relation: [mod, pof]
      head: {pos: [NUM, DET, ADJ, PRON], predicate: no, under: {inverse: no}}
    then: set(link, preposition=of which, place=AFTER); set(head, wh=yes)
    examples: >-
      agt(sing(icl>do).@past, 2); mod(2, bird(icl>vertebrate>thing).@entry.@pl) => Birds, two of which sang.

  - id: gap-with-no-preposition
    when:
      gap: yes
      function: ADJUNCT
      any:
        - {relation: [plc, tim, man, rsn, dur, and, or]}
        - {head: {pos: {not: VERB}, predicate: no, any: [{pos: ADP}, {under: {inverse: yes}}]}}
    then: relabel(link, UNDERSTOOD)
    examples: I remember the town where we met.

  - id: understood
    doc: In a clause with no tense, or beside a conjunct that has it, a shared word goes without saying.
    when:
      function: ADJUNCT
      shared: yes
      gap: no
      not:
        - {relation: pos}
        - {head: {has: {function: SUBJ, is: dependent}, not: {under: {class: tough-adjective}}}}
        - {head: {pos: ADP, under: {has: {function: SUBJ, is: dependent}}}, relation: obj}
        - relation: [obj, gol, none]
          head:
            finite: yes
            lacks: [{relation: [and, or], scope: no}, {function: ADJUNCT, shared: no, is: dependent}]
            not: {under: {relation: [and, or], scope: no}}
    then: relabel(link, UNDERSTOOD); set(link, preposition=nothing)
    examples: This book is easy to read.

  - id: pronoun-it
    doc: This and the next four rules find the pronoun for a word that must be said again.
    when: {shared: yes, gap: no, function: [SUBJ, ADJUNCT], any: [{function: ADJUNCT}, {head: {finite: yes}}]}
    then: set(dependent, pronoun=it)
    examples: The problem solved itself.

  - id: pronoun-by-kind
    when: {shared: yes, dependent: {pronoun: [it, he], is_a: $kind}}
    then: set(dependent, pronoun=$pronoun)
    table:
      - {kind: person, pronoun: he}
      - {kind: [woman, female, female_offspring, female_sibling, mother, wife], pronoun: she}
    examples: The girl hurt herself.

  - id: pronoun-by-name
    when: {shared: yes, dependent: {pronoun: [it, he], pos: PROPN, class: $class, is_a: [none, person]}}
    then: set(dependent, pronoun=$pronoun)
    table: [{class: none, pronoun: he}, {class: [woman-name, woman-ending], pronoun: she}]
    examples: Anna hurt herself.

  - id: pronoun-they
    when: {shared: yes, dependent: {pronoun: {not: none}, any: [{attributes: pl}, {has: {relation: and}}]}}
    then: set(dependent, pronoun=they)
    examples: The boys hurt themselves.

  - id: pronoun-again
    when: {shared: yes, dependent: {pronoun: {not: none}, class: personal-pronoun}}
    then: set(dependent, pronoun=dependent.lemma)
    examples: I cut myself.

  - id: resumed-subject
    when:
      function: SUBJ
      shared: yes
      gap: no
      relation: {not: none}
      head: {finite: yes, elided: no, lacks: {function: SUBJ, shared: no}}
    then: add(head, SUBJ, it, PRON); set(new, lemma=dependent.pronoun); relabel(link, UNDERSTOOD)
    examples: >-
      agt(leave.@entry.@past, boy.@def); rsn(leave.@entry.@past, :01); agt:01(lose.@entry.@past, boy.@def) => The
      boy left because he lost.

  - id: resumed-word
    when: {function: ADJUNCT, shared: yes, gap: no}
    then:
      - add(head, ADJUNCT, it, PRON); set(new, lemma=dependent.pronoun, phrase=link.relation)
      - relabel(link, UNDERSTOOD); set(link, preposition=nothing)
    examples: >-
      agt(sell.@entry.@past, boy.@def); obj(sell.@entry.@past, goat); pos(goat, boy.@def) => The boy sold his goat.

  - id: reflexive
    when:
      function: UNDERSTOOD
      gap: no
      relation: {not: pos}
      head:
        has: {function: ADJUNCT, relation: none, pos: PRON, as: itself}
        any: [{has: {function: SUBJ, is: dependent}}, {pos: ADP}]
    then: set(itself, case=reflexive)
    examples: The boy cut himself.

  - id: question-phrase
    doc: '"Which book", "how old", "how many books": the whole phrase moves.'
    when:
      relation: [mod, qua, man, pos]
      inverse: no
      function: ADJUNCT
      dependent: {wh: yes}
      head: {pos: {not: VERB}}
    then: set(head, wh=yes); set(dependent, wh=no)
    examples: Which book did you read?

  - id: longer-question-phrase
    when:
      function: ADJUNCT
      dependent: {class: question-word}
      head:
        wh: yes
        under: {function: ADJUNCT, relation: [qua, man, pos, mod], inverse: no, pos: {not: VERB}, as: upper}
    then: set(upper, wh=yes); set(head, wh=no)
    examples: How many books do you have?
