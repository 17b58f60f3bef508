# What RASP's relations need to reach the canonical shape.
steps:
  rasp-word-classes: {stage: scheme, doc: Mend the tags that RASP's relations or the spelling contradict.}
  rasp-functions: {stage: scheme, doc: Tell apart the functions that share one of RASP's relations.}

step: rasp-functions
rules:
  - id: rasp-name
    doc: RASP tags the common nouns in a name as common nouns.
    step: rasp-word-classes
    when:
      word:
        shape: [capital, upper]
        any:
          - {pos: NOUN, first: no}
          - {pos: [NOUN, ADJ], next: {shape: [capital, upper], pos: [NOUN, PROPN, ADJ]}}
    then: set(word, pos=PROPN, proper=yes, lemma=word.form)
    examples:
      - rasp: |
          We_PPIS2 joined_VVD Acme_NP1 Tools_NN2
          (ncsubj joined We _)
          (dobj joined Tools)
          (ncmod _ Tools Acme)
          => obj(join, Acme Tools)

  - id: rasp-digits
    step: rasp-word-classes
    when: {word: {shape: digits}}
    then: set(word, pos=NUM, lemma=word.form, num=none)
    examples:
      - rasp: |
          2 dogs
          (ncmod _ dogs 2)
          => qua(dog, 2)

  - id: rasp-past-tense
    doc: RASP names every passive, so a participle with a subject and no auxiliary is a past tense.
    step: rasp-word-classes
    when: {word: {verb_form: part, passive: no, has: SUBJ, lacks: AUX, under: {function: {not: CONJ}}}}
    then: set(word, verb_form=fin, tense=past)
    examples:
      - rasp: |
          Kim_NP1 filed_VVN it_PPH1
          (ncsubj filed Kim _)
          (dobj filed it)
          => file.@past

  - id: rasp-ellipsis
    doc: RASP's "ellip" stands for a missing head, and a dependent takes its place.
    when: {word: {form: ellip, has: {function: {not: [PUNCT, EXPL, DEP]}, shared: no, as: heir}}}
    then: promote(heir, DEP); drop(word)
    examples:
      - rasp: |
          We saw Kim 's
          (ncsubj saw We _)
          (dobj saw ellip)
          (ncmod poss ellip Kim)
          => obj(see, Kim)

  - id: rasp-bare-ellipsis
    when: {word: {form: ellip}}
    then: drop(word)
    examples:
      - rasp: |
          We want
          (ncsubj want We _)
          (xcomp _ want ellip)
          => -obj(want, *)

  - id: rasp-unattached-function-word
    when: {label: unattached, dependent: {pos: [ADP, SCONJ, CCONJ, PART, DET, AUX], class: {not: negation}}}
    then: relabel(link, EXPL)
    examples:
      - rasp: |
          Kim 's dog
          (ncmod poss dog Kim)
          => pos(dog, Kim); -mod(Kim, *)

  - id: rasp-unattached-part-of-name
    doc: Some files give relations only for the last word of a name.
    when: {label: unattached, side: before, head: {pos: PROPN}, dependent: {pos: PROPN}}
    then: relabel(link, MOD)
    examples:
      - rasp: |
          Then Nina Simone sang
          (ncmod _ sang Then)
          (ncsubj sang Simone _)
          => agt(sing, Nina Simone)

  - id: rasp-preposition
    doc: Whatever has an object and is no verb acts as a preposition.
    when: {word: {any: [{pos: {not: [VERB, AUX, CCONJ, NOUN, PROPN, ADP]}}, {class: article}], has: OBJ, lacks: SUBJ}}
    then: set(word, pos=ADP)
    examples:
      - rasp: |
          We_PPIS2 went_VVD to_TO Rome_NP1
          (ncsubj went We _)
          (iobj went to)
          (dobj to Rome)
          => plt(go, Rome)

  - id: rasp-object-that-is-a-subject
    doc: The object of a preposition stays with it, also where it is some verb's subject.
    when:
      function: OBJ
      shared: yes
      head: {pos: ADP, not: {within: {is: dependent}}}
      dependent: {under: {function: SUBJ, as: verb}}
    then: unshare(link); move(dependent, head, OBJ); share(dependent, verb, SUBJ)
    examples:
      - rasp: |
          We pleaded with Kim to sing
          (ncsubj pleaded We _)
          (xcomp to pleaded sing)
          (ncsubj sing Kim _)
          (ncmod _ pleaded with)
          (dobj with Kim)
          => agt(sing, Kim); *(plead, Kim)

  - id: rasp-conjunct-as-modifier
    when: {function: ADJUNCT, head: {pos: CCONJ, lacks: {label: conj}}, dependent: {pos: {not: ADV}}}
    then: relabel(link, CONJ); set(link, marked_by=COORD)
    examples:
      - rasp: |
          We_PPIS2 sang_VVD and_CC danced_VVD
          (ncsubj and We _)
          (ncmod _ and sang)
          (ncmod _ and danced)
          => and(dance, sing)

  - id: rasp-subordinator
    when: {label: [cmod, xmod], word: {pos: ADV, has: {function: [COMP, XCOMP]}}}
    then: set(word, pos=SCONJ)
    examples:
      - rasp: |
          We_PPIS2 left_VVD when_RRQ Kim_NP1 sang_VVD
          (ncsubj left We _)
          (cmod _ left when)
          (ccomp _ when sang)
          (ncsubj sang Kim _)
          => tim(leave, [sing])

  - id: rasp-preposition-on-preposition
    when: {label: [iobj, pcomp], head: {pos: ADP, lacks: OBJ}}
    then: relabel(link, OBJ)
    examples:
      - rasp: |
          We ran out of the room
          (ncsubj ran We _)
          (pcomp ran out)
          (iobj out of)
          (dobj of room)
          (det room the)
          => plf(run, room)

  - id: rasp-finite-base-form
    doc: One tag serves the infinitive and the present tense.
    when:
      word:
        verb_form: inf
        any:
          - {has: {function: SUBJ, shared: no}, lacks: [AUX, SUBORD], under: {label: {not: [xcomp, "xcomp:to"]}}}
          - {under: {label: [cmod, ccomp, "cmod:that", "ccomp:that", "cmod:who"]}, lacks: AUX}
          - under: {function: AUX, lacks: {function: AUX, pos: AUX}, not: {has: SUBORD}}
    then: set(word, verb_form=fin, tense=pres)
    examples:
      - rasp: |
          Dogs_NN2 bark_VV0
          (ncsubj bark Dogs _)
          => bark.@present

  - id: rasp-possessive
    when: {function: DET, dependent: {any: [{pron_type: pers}, {form: whose}]}}
    then: relabel(link, POSS)
    examples:
      - rasp: |
          her dog
          (det dog her)
          => pos(dog, she)

  - id: rasp-relative-clause
    when:
      label: [cmod, "cmod:that", "cmod:who", "cmod:which", ccomp]
      head: {any: [{pos: [NOUN, PROPN, PRON, NUM, DET, SYM]}, {has: {function: CONJ, pos: [NOUN, PROPN]}}]}
      dependent: {pos: [VERB, AUX, CCONJ]}
    then: relabel(link, RELCL)
    examples:
      - rasp: |
          the dog which barked
          (det dog the)
          (cmod _ dog barked)
          (ncsubj barked which _)
          => agt(bark, dog)

  - id: rasp-relative-clause-in-commas
    when:
      function: PARATAXIS
      head: {pos: [NOUN, PROPN]}
      dependent: {pos: VERB, any: [{has: {pron_type: int}}, {has: {has: {form: [whose, which, whom]}}}]}
    then: relabel(link, RELCL)
    examples:
      - rasp: |
          Kim , who sang
          (ta end Kim sang)
          (ncsubj sang who _)
          => agt(sing, Kim)

  - id: rasp-relative-marker
    doc: The relations put the noun itself in the gap.
    when: {label: introducer, head: {under: RELCL}}
    then: drop(dependent)
    examples:
      - rasp: |
          the dog that barked
          (det dog the)
          (cmod that dog barked)
          (ncsubj barked dog _)
          => agt(bark, dog)

  - id: rasp-opening-conjunction
    doc: A conjunction that opens the sentence has one conjunct, which may have another head.
    when:
      label: conj
      shared: yes
      head: {first: yes, under: {label: fragment}, lacks: {label: conj, not: {is: dependent}}}
    then: unshare(link); move(head, dependent, COORD)
    examples:
      - rasp: |
          But we won , she said
          (conj But won)
          (ncsubj won we _)
          (ta quote said won)
          (ncsubj said she _)
          => obj(say, [win]); -*(*, but)

  - id: rasp-reported-clause
    when:
      label: ["ta:end", "ta:bal", "ta:comma", "ta:colon"]
      head: {pos: VERB, any: [{is_a: communication}, {frames: V-SUBJ-COMP}], has: SUBJ, lacks: [COMP, XCOMP, OBJ]}
      side: before
      dependent: {any: [{has: SUBJ}, {has: {function: CONJ, has: SUBJ}}]}
    then: relabel(link, COMP)
    examples:
      - rasp: |
          We won , she said
          (ncsubj won We _)
          (ta end said won)
          (ncsubj said she _)
          => obj(say, [win])

  - id: rasp-sentence-adverb
    doc: RASP hangs "however" or "she said" from the noun before it, but it speaks of the clause.
    when:
      label: ["ta:bal", "ta:end"]
      head: {pos: [NOUN, PROPN, PRON, ADJ, DET], within: {pos: VERB, as: verb}}
      dependent:
        any:
          - {pos: [ADV, SCONJ], lacks: [OBJ, COMP, XCOMP]}
          - {lemma: [for, on, in], has: OBJ}
          - {pos: VERB, is_a: communication, has: {function: SUBJ, shared: no, pron_type: {not: int}}, lacks: OBJ}
    then: move(dependent, verb, PARATAXIS)
    examples:
      - rasp: |
          Kim , however , sang
          (ncsubj sang Kim _)
          (ta bal Kim however)
          => man(sing, however)

  - id: rasp-text-adjunct
    doc: Of what is set off by punctuation, only a full clause stands beside its head.
    when:
      function: PARATAXIS
      label: {not: fragment}
      dependent: {lacks: [{function: SUBJ, shared: no}, {function: CONJ, has: SUBJ}]}
    then: relabel(link, ADJUNCT)
    examples:
      - rasp: |
          Kim left , yesterday
          (ncsubj left Kim _)
          (ta end left yesterday)
          => tim(leave, yesterday)

  - id: rasp-number
    when:
      function: ADJUNCT
      any: [{side: before, head: {pos: [NOUN, NUM, SYM]}}, {head: {shape: other, next: {is: dependent}}}]
      dependent: {pos: NUM, shape: {not: digits-4}}
    then: relabel(link, QUANT)
    examples:
      - rasp: |
          three dogs
          (ncmod _ dogs three)
          => qua(dog, 3)

  - id: rasp-amount-as-modifier
    when: {label: ncmod, side: before, head: {pos: NOUN}, dependent: {lemma: [$, "%"], has: {pos: NUM}}}
    then: relabel(link, MOD)
    examples:
      - rasp: |
          a 5 % stake
          (det stake a)
          (ncmod _ stake %)
          (ncmod num % 5)
          => mod(stake, percent)

  - id: rasp-number-as-determiner
    when: {function: DET, dependent: {pos: NUM}}
    then: relabel(link, QUANT)
    examples:
      - rasp: |
          one_MC1 dog_NN1
          (det dog one)
          => qua(dog, 1)

  - id: rasp-ordinal
    when: {function: QUANT, label: "ncmod:num", dependent: {pos: {not: [NUM, CCONJ]}}}
    then: relabel(link, ADJUNCT)
    examples:
      - rasp: |
          third_MD floor_NN1
          (ncmod num floor third)
          => mod(floor, 3)

  - id: rasp-particle-that-heads
    doc: In "rule out paying", RASP hangs the complement from the particle.
    when:
      label: [iobj, xcomp, pcomp]
      phrasal: yes
      dependent: {lemma: [out, off, up, down], lacks: {lemma: of}}
    then: adopt(head, dependent); relabel(link, PRT)
    examples:
      - rasp: |
          We ruled out war
          (ncsubj ruled We _)
          (iobj ruled out)
          (dobj out war)
          => obj(rule out, war)

  - id: rasp-to-of-modal
    when: {function: PRT, dependent: {lemma: to}, head: {under: AUX}}
    then: relabel(link, EXPL)
    examples:
      - rasp: |
          We ought to sing
          (ncsubj sing We _)
          (aux sing ought)
          (ncmod prt ought to)
          => sing.@should; -man(sing, *)

  - id: rasp-adverb-as-particle
    doc: RASP calls a particle whatever could be one. The lexicon decides later.
    when: {function: PRT, phrasal: no, dependent: {class: {not: verb-particle}}}
    then: relabel(link, ADJUNCT)
    examples:
      - rasp: |
          We_PPIS2 slept_VVD here_RL
          (ncsubj slept We _)
          (ncmod prt slept here)
          => plc(sleep, here)
