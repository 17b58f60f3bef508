# What Stanford-style labels, and so Penn trees, leave open in English. LFG and RASP share the step "functions".
rules:
  - id: infinitive-marker
    step: find-markers
    when: {function: AUX, dependent: {form: [to, na, ta]}}
    then: relabel(link, SUBORD); set(dependent, lemma=to)
    examples:
      - penn: (S (NP (PRP She)) (VP (VBZ wants) (S (VP (TO to) (VP (VB sing)))))) => agt(sing, she)

  - id: two-word-preposition
    doc: Trees have no way to say that these are one word.
    step: find-markers
    when: {label: prep, word: {form: $first, next: {form: $second, as: second}}}
    then: set(word, lemma=word.form, pos=ADP); merge(word, second)
    table:
      - {first: [because, instead], second: of}
      - {first: [due, according, prior], second: to}
      - {first: such, second: as}
      - {first: rather, second: than}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD left) (PP (IN because) (IN of) (NP (NN rain))))) => rsn(leave, rain)

  - id: second-word-heads-preposition
    step: find-markers
    when: {label: [prep, cc], word: {form: $second, previous: {form: $first, lacks: {}, as: first}}}
    then: set(word, pos=ADP); merge(word, first)
    table:
      - {first: [because, instead], second: of}
      - {first: [due, according, prior], second: to}
      - {first: such, second: as}
    examples:
      - stanford: |
          dobj(sell-1, fruit-2)
          prep(fruit-2, as-4)
          amod(as-4, such-3)
          pobj(as-4, figs-5)
          => iof(fig, fruit)

  - id: two-word-adverb
    step: find-markers
    when:
      label: [advmod, quantmod, mark, dep, det, amod, nn, npadvmod]
      word: {form: $first, next: {form: $second, lacks: {label: [pobj, pcomp]}, as: second}}
    then: set(word, lemma=word.form, pos=$pos, degree=none, num=none); merge(word, second)
    table:
      - {first: at, second: [least, most], pos: ADV}
      - {first: [kind, sort], second: of, pos: ADV}
      - {first: [more, less, fewer], second: than, pos: ADV}
      - {first: up, second: to, pos: ADV}
      - {first: as, second: [if, though], pos: SCONJ}
      - {first: so, second: that, pos: SCONJ}
      - {first: in, second: order, pos: SCONJ}
    examples:
      - penn: (S (NP (QP (IN At) (JJS least) (CD 20)) (NNS dogs)) (VP (VBD barked))) => qua(dog, 20)

  - id: possessor-alone
    doc: In "at Mary's", the ending marks nothing.
    step: find-markers
    when: {label: possessive, head: {under: {function: {not: POSS}}}}
    then: relabel(link, EXPL)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD ate) (PP (IN at) (NP (NNP Mary) (POS 's))))) => plc(eat, Mary)

  - id: free-relative
    doc: In "I ate what you cooked", the pronoun heads, unless the clause reports a question.
    step: find-markers
    when:
      label: $clause
      dependent:
        has: {label: [rel, dobj], side: before, lemma: [what, whatever, whoever], as: pronoun}
        lacks: {form: to}
      any:
        - label: [pcomp, csubj]
        - head: {pos: VERB, frames: {not: [V-SUBJ-COMP, V-SUBJ-OBJ-COMP]}}
        - head: {lemma: [be, do, get, have, take, give, make, want, like, love]}
    then: promote(pronoun, RELCL); relabel(link, $function); set(link, label=$noun)
    table:
      - {clause: pcomp, noun: pobj, function: OBJ}
      - {clause: csubj, noun: nsubj, function: SUBJ}
      - {clause: ccomp, noun: dobj, function: OBJ}
    examples:
      - penn: |
          (S (NP (PRP I)) (VP (VBP like) (SBAR (WHNP (WP what)) (S (NP (PRP you)) (VP (VBD cooked))))))
          => obj(like, what); obj(cook, what)

  - id: preposition-before-clause
    step: find-markers
    when: {label: pcomp, dependent: {any: [{pos: [VERB, AUX]}, {has: SUBJ}]}}
    then: set(link, marked_by=SUBORD)
    examples:
      - penn: (S (NP (PRP He)) (VP (VBD slept) (PP (IN after) (S (VP (VBG eating)))))) => agt(eat, he)

  - id: dative-preposition
    step: find-markers
    when: {label: dative, dependent: {has: {label: pobj}}}
    then: relabel(link, ADJUNCT); set(link, indirect=none)
    examples:
      - stanford: |
          nsubj(gave-2, She-1)
          dobj(gave-2, it-3)
          dative(gave-2, to-4)
          pobj(to-4, John-5)
          => gol(give, John)

  - id: time-after-verb
    doc: Without function tags, "left last week" looks like "left the room".
    step: find-markers
    when:
      label: [dobj, attr]
      scheme: [penn, charniak]
      head: {lemma: {not: [spend, take, waste, enjoy]}}
      dependent:
        is_a: time
        any:
          - lemma: [today, tomorrow, yesterday, tonight]
          - pos: PROPN
          - has: {lemma: [this, these, that, next, last, every, each, all, whole, several, many, few]}
    then: relabel(link, ADJUNCT); set(link, label=npadvmod)
    examples:
      - penn: (S (NP (PRP She)) (VP (VBD left) (NP (JJ last) (NN week)))) => tim(leave, week)

  - id: object-of-be
    doc: A noun after "be" is its predicate or, in "there is a cat", its subject.
    step: find-markers
    when: {label: dobj, head: {lemma: be}}
    then: relabel(link, XCOMP); set(link, label=attr)
    examples:
      - stanford: |
          nsubj(is-2, Rex-1)
          dobj(is-2, dog-4)
          det(dog-4, a-3)
          => aoj(dog, Rex)

  - id: subject-after-there
    step: find-markers
    when:
      label: attr
      any:
        - head: {has: {function: EXPL, lemma: there}}
        - head: {lemma: be, under: {function: XCOMP, has: {function: EXPL, lemma: there}}}
    then: relabel(link, SUBJ)
    examples:
      - penn: (S (NP (EX There)) (VP (VBZ is) (NP (DT a) (NN cat)))) => aoj(exist, cat)

  - id: fronted-predicate
    doc: In "what is it?", the question word is the predicate.
    step: find-markers
    when: {label: rel, head: {lemma: be, has: SUBJ, lacks: {label: [attr, acomp, prep]}}}
    then: relabel(link, XCOMP); set(link, label=attr)
    examples:
      - penn: (SBARQ (WHNP (WP What)) (SQ (VBZ is) (NP (PRP it)))) => aoj(what, it)

  - id: copula-heads-predicate
    step: find-markers
    when: {label: [attr, acomp, oprd], function: XCOMP, head: {lemma: be}}
    then: set(link, marked_by=COP)
    examples:
      - penn: (S (NP (NNP Rex)) (VP (VBZ is) (ADJP (JJ happy)))) => aoj(happy, Rex)

  - id: copula-heads-phrase
    doc: With no noun or adjective, the predicate of "be" is a prepositional phrase, a clause or an adverb.
    step: find-markers
    when:
      head:
        lemma: be
        lacks: [{label: [attr, acomp, oprd]}, {marked_by: COP}, {function: EXPL, lemma: there}]
      any:
        - {label: [prep, prt, npadvmod, xcomp, ccomp], side: after}
        - {label: advcl, side: after, head: {lacks: {label: [prep, advmod, xcomp, ccomp], side: after}}}
        - label: advmod
          head: {lacks: {label: [prep, xcomp, ccomp], side: after}}
          any: [{side: after, dependent: {class: {not: negation}}}, {dependent: {lemma: [how, where, here, there]}}]
    then: set(link, marked_by=COP)
    examples:
      - penn: (S (NP (PRP She)) (VP (VBZ is) (PP (IN in) (NP (NNP Paris))))) => plc(she, Paris)

  - id: subject-of-clause-as-predicate
    doc: In "the plan is to leave", the plan does not leave.
    step: find-markers
    when: {label: [xcomp, ccomp, advcl], marked_by: COP, head: {has: {function: SUBJ, as: subject}}}
    then: relabel(subject, OUTER)
    examples:
      - penn: (S (NP (DT The) (NN plan)) (VP (VBZ is) (S (VP (TO to) (VP (VB leave)))))) => aoj(leave, plan)

  - id: auxiliary-tag
    step: functions
    when: {label: [aux, auxpass, cop], dependent: {pos: VERB}}
    then: set(dependent, pos=AUX)
    examples:
      - penn: (S (NP (PRP She)) (VP (VBZ has) (VP (VBN left)))) => leave.@complete

  - id: copula-tag
    step: functions
    when: {marked_by: COP, function: COP}
    then: set(dependent, pos=AUX)
    examples:
      - penn: (S (NP (NNP Rex)) (VP (VBD was) (ADJP (JJ happy)))) => happy.@past

  - id: pronoun-tag
    doc: Penn tags call these words determiners and nouns.
    step: functions
    when:
      any:
        - {function: {not: [DET, COORD]}, word: {pos: DET, lemma: [this, that, these, those]}}
        - {function: POSS, word: {pos: DET}}
        - word:
            pos: NOUN
            lemma: [anybody, anyone, anything, everybody, everyone, everything, nobody, nothing, somebody, someone,
                    something]
    then: set(word, pos=PRON)
    examples:
      - penn: (S (NP (NN Someone)) (VP (VBD sang))) => agt(sing, someone)

  - id: question-adverb-tag
    doc: spaCy calls "why" and "when" conjunctions, also in a sentence whose labels are all UD's.
    step: function-words
    when: {label: advmod, dependent: {pos: SCONJ, pron_type: int}}
    then: set(dependent, pos=ADV)
    examples:
      - conllu: |
          1 Why why SCONJ WRB _ 2 advmod _ _
          2 eat eat VERB VB _ 0 ROOT _ _
          => rsn(eat, why)

  - id: one-as-noun
    step: functions
    when:
      function: {not: QUANT}
      word: {lemma: one, pos: NUM, has: {label: [det, amod]}}
    then: set(word, pos=NOUN, num=sg)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD took) (NP (DT the) (JJ red) (CD one)))) => obj(take, one)

  - id: participle-without-have
    doc: Penn tags have no voice. A past participle is passive unless it makes a perfect.
    step: functions
    when:
      function: [ROOT, PARATAXIS, COMP]
      word: {pos: VERB, verb_form: part, lacks: [AUX, OBJ]}
    then: set(word, passive=yes)
    examples:
      - penn: (FRAG (VP (VBN Written) (PP (IN by) (NP (NNP John))))) => agt(write, John)

  - id: described-name
    doc: With a determiner, as in "the oboist Heinz Holliger", the name stands in apposition.
    step: functions
    when:
      function: MOD
      side: before
      head: {pos: PROPN, has: {function: [DET, POSS]}}
      dependent: {pos: NOUN, is_a: person}
    then: promote(dependent, APP); adopt(dependent, head, DET, POSS, ADJUNCT, CASE, COORD, CONJ, SUBJ, COP, AUX)
    examples:
      - stanford: |
          det(Jones-3, The-1)
          nn(Jones-3, painter-2)
          nsubj(sang-4, Jones-3)
          => agt(sing, painter)

  - id: role-before-name
    doc: '"Goalkeeper Mouez Hassen" is a goalkeeper.'
    step: functions
    when: {function: MOD, side: before, head: {pos: PROPN}, dependent: {pos: NOUN, is_a: person}}
    then: relabel(link, TITLE)
    examples:
      - penn: (S (NP (NN goalkeeper) (NNP Jones)) (VP (VBD sang))) => agt(sing, goalkeeper)

  - id: year-before-noun
    step: functions
    when:
      function: [QUANT, ADJUNCT]
      side: {not: after}
      head: {any: [{pos: NOUN, num: sg}, {pos: PROPN, class: {not: month}}]}
      dependent: {shape: digits-4, lacks: CASE}
    then: relabel(link, MOD)
    examples:
      - penn: (NP (DT the) (CD 2011) (NN season)) => mod(season, 2011)

  - id: cleft-it
    step: functions
    when:
      label: "advcl:relcl"
      scheme: [penn, charniak]
      head: {has: [COP, {function: SUBJ, lemma: it, as: it}]}
      dependent: {lacks: {lemma: which}}
    then: relabel(it, EXPL)
    examples:
      - penn: |
          (S (NP (PRP It)) (VP (VBD was) (NP (NNP Anna)) (SBAR (WHNP (WP who)) (S (VP (VBD sang))))))
          => agt(sing, Anna)

  - id: plural-demonstrative
    step: functions
    when: {word: {lemma: $plural}}
    then: set(word, lemma=$singular)
    table: [{plural: these, singular: this}, {plural: those, singular: that}]
    examples:
      - conllu: |
          1	These	these	DET	DT	_	2	det	_	_
          2	dogs	dog	NOUN	NNS	_	3	nsubjpass	_	_
          3	fed	feed	VERB	VBN	_	0	ROOT	_	_
          => mod(dog, this)

  - id: noun-before-noun
    doc: With no preposition, spaCy's "nmod" is the first part of a compound.
    step: functions
    when: {label: nmod, scheme: stanford, side: before, dependent: {lacks: CASE}}
    then: relabel(link, MOD)
    examples:
      - conllu: |
          1	state	state	NOUN	NN	_	2	nmod	_	_
          2	tax	tax	NOUN	NN	_	0	ROOT	_	_
          3	on	on	ADP	IN	_	2	prep	_	_
          4	salt	salt	NOUN	NN	_	3	pobj	_	_
          => mod(tax, state)

  - id: unlabelled-relative-pronoun
    step: functions
    when: {label: dep, side: before, head: {under: RELCL}, dependent: {class: relative-pronoun}}
    then: set(link, label=rel)
    examples:
      - stanford: |
          dep(bark-3, that-2)
          rcmod(dogs-1, bark-3)
          => agt(bark, dog)

  - id: fronted-pronoun-tag
    step: functions
    when: {label: rel, dependent: {lemma: that}}
    then: set(dependent, pos=PRON, pron_type=rel)
    examples:
      - penn: (NP (NP (NNS dogs)) (SBAR (WHNP (IN that)) (S (VP (VBP bark))))) => agt(bark, dog)

  - id: fronted-and-given
    doc: Collapsed dependencies have put the noun in the pronoun's place already.
    step: functions
    when:
      label: rel
      head: {under: {function: RELCL, as: noun}, has: {shared: yes, is: noun}}
    then: relabel(link, EXPL)
    examples:
      - stanford: |
          nsubj(left-4, Men-1)
          nsubj(sang-3, Men-1)
          rel(sang-3, who-2)
          rcmod(Men-1, sang-3)
          => agt(sing, man)

  - id: fronted-object-of-preposition
    doc: A fronted phrase with no trace fills the first gap that the clause has.
    step: functions
    when:
      function: DEP
      label: rel
      head:
        any:
          - has: {label: prep, pos: [ADP, PART], lacks: {}, as: stranded}
          - has: {function: [XCOMP, COMP], has: {label: prep, pos: [ADP, PART], lacks: {}, as: stranded}}
    then: move(dependent, stranded, OBJ); promote(dependent, CASE); set(stranded, pos=ADP)
    examples:
      - penn: (SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP you)) (VP (VB look) (PP (IN at))))) => obj(look, what)

  - id: fronted-subject
    step: functions
    when: {function: DEP, label: rel, head: {lacks: [SUBJ, {form: to}]}}
    then: relabel(link, SUBJ)
    examples:
      - penn: (SBARQ (WHNP (WP Who)) (SQ (VP (VBD sang)))) => agt(sing, who)

  - id: fronted-subject-of-complement
    step: functions
    when: {function: DEP, label: rel, head: {has: {function: COMP, lacks: [SUBJ, EXPL, SUBORD], as: verb}}}
    then: move(dependent, verb, SUBJ)
    examples:
      - penn: |
          (SBARQ (WHNP (WP Who)) (SQ (VBD did) (NP (PRP you)) (VP (VB say) (SBAR (S (VP (VBD sang)))))))
          => agt(sing, who)

  - id: fronted-object
    step: functions
    when:
      function: DEP
      label: rel
      head:
        any:
          - has: {function: [XCOMP, COMP], pos: VERB, lacks: OBJ, as: verb}
          - as: verb
    then: move(dependent, verb, OBJ)
    examples:
      - penn: (SBARQ (WHNP (WP What)) (SQ (VBD did) (NP (PRP you)) (VP (VB eat)))) => obj(eat, what)

  - id: only-object
    step: functions
    when: {label: iobj, scheme: [penn, charniak], head: {lacks: {function: OBJ, indirect: no}}}
    then: set(link, indirect=none)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD met) (NP (NNP John)) (NP (NN yesterday)))) => obj(meet, John)

  - id: reported-question
    doc: After these words, an "if" clause is what is asked, and no condition.
    step: functions
    when:
      label: advcl
      scheme: [penn, charniak]
      side: after
      meaning: none
      head: {lemma: [know, wonder, ask, see, check, sure, determine, decide, remember, tell], lacks: [COMP, XCOMP]}
      dependent: {has: {lemma: [if, when, where], side: before}}
    then: relabel(link, COMP)
    examples:
      - penn: |
          (S (NP (PRP I)) (VP (VBP wonder) (SBAR (IN if) (S (NP (PRP she)) (VP (VBD left))))))
          => obj(wonder, [leave])

  - id: postponed-subject
    doc: In "it is easy to say", the saying is easy.
    step: functions
    when:
      function: [XCOMP, COMP]
      head: {has: {function: SUBJ, lemma: it, as: it}}
      any:
        - head: {pos: [ADJ, NOUN], has: COP}
        - {function: COMP, side: after, head: {lemma: [matter, help, amuse, surprise, bother, please, occur, dawn]}}
      dependent: {lacks: {function: SUBJ, shared: yes}}
    then: relabel(it, EXPL); relabel(link, SUBJ)
    examples:
      - penn: (S (NP (PRP It)) (VP (VBZ is) (ADJP (JJ easy) (S (VP (TO to) (VP (VB sing))))))) => aoj(easy, *)

  - id: it-takes
    step: functions
    when:
      function: [XCOMP, ADJUNCT]
      head: {lemma: take, has: [OBJ, {function: SUBJ, lemma: it, as: it}]}
      dependent: {has: {function: SUBORD, lemma: to}}
    then: relabel(it, EXPL); relabel(link, SUBJ)
    examples:
      - penn: |
          (S (NP (PRP It)) (VP (VBZ takes) (NP (NN skill)) (S (VP (TO to) (VP (VB sing))))))
          => obj(take, skill); -*(take, it)

  - id: it-seems
    step: functions
    when:
      function: SUBJ
      dependent: {lemma: it}
      head: {lemma: [seem, appear, look, sound], has: {function: [COMP, ADJUNCT], side: after, has: SUBJ}, lacks: XCOMP}
    then: relabel(link, EXPL)
    examples:
      - penn: |
          (S (NP (PRP It)) (VP (VBZ seems) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won))))))
          => obj(seem, [win]); -*(seem, it)

  - id: person-addressed
    doc: Whoever is told or asked is a recipient, even as the only object.
    step: functions
    when:
      function: OBJ
      dependent: {is_a: [animate, organization]}
      head:
        any: [{lemma: [tell, ask, teach, pay, charge]}, {has: COMP, frames: V-SUBJ-OBJ-COMP}]
        lacks: [{function: OBJ, indirect: yes}, {function: OBJ, not: {is: dependent}}]
    then: set(link, indirect=yes)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD told) (NP (PRP her)))) => gol(tell, she)

  - id: comma-splice
    doc: A clause before a predicate that takes no clause is no complement of it. The two merely follow each other.
    step: functions
    when:
      label: ccomp
      function: COMP
      side: before
      scheme: [stanford, penn, charniak]
      dependent: {lacks: [SUBORD, {function: PUNCT, lemma: ['"', “]}]}
      head:
        has: SUBJ
        any: [{pos: {not: VERB}}, {is_a: {not: communication}, has: {function: [OBJ, XCOMP]}}]
    then: promote(dependent, PARATAXIS)
    examples:
      - stanford: |
          nsubj(bark-2, Dogs-1)
          ccomp(eat-5, bark-2)
          nsubj(eat-5, cats-4)
          dobj(eat-5, fish-6)
          => and([eat], [bark])

  - id: adjective-is-no-clause
    step: functions
    when: {label: ccomp, head: {pos: VERB}, dependent: {pos: ADJ, lacks: [SUBJ, COP, SUBORD, EXPL]}}
    then: relabel(link, XCOMP)
    examples:
      - stanford: |
          nsubj(became-2, She-1)
          ccomp(became-2, famous-3)
          => gol(become, famous)

  - id: name-of-addressee
    step: functions
    when:
      label: npadvmod
      head: {has: {function: [SUBJ, OBJ, COP, VOC]}}
      dependent:
        pos: PROPN
        is_a: {not: [time, place]}
        lacks: [CASE, DET]
        any: [{next: {lemma: ","}}, {previous: {lemma: ","}}]
    then: relabel(link, VOC)
    examples:
      - conllu: |
          1 Anna Anna PROPN NNP _ 4 npadvmod _ _
          2 , , PUNCT , _ 4 punct _ _
          3 we we PRON PRP _ 4 nsubj _ _
          4 won win VERB VBD _ 0 ROOT _ _
          => Anna.@vocative

  - id: article-of-quantity
    step: functions
    when: {label: [quantmod, nummod], dependent: {lemma: [a, an], lacks: {}}}
    then: relabel(link, DET)
    examples:
      - stanford: |
          quantmod(few-2, a-1)
          amod(dogs-3, few-2)
          => -*(*, a)

  - id: object-that-measures
    doc: What "fell 3 percent" tells is how far, and not what fell.
    step: functions
    when:
      function: OBJ
      head:
        lemma: [rise, fall, grow, drop, increase, decrease, decline, climb, jump, gain, plunge, slip, soar, surge]
        passive: no
        lacks: {function: OBJ, not: {is: dependent}}
      dependent: {lemma: ["%", percent, point, cent], has: QUANT}
    then: relabel(link, ADJUNCT)
    examples:
      - penn: (S (NP (NNS Prices)) (VP (VBD fell) (NP (CD 3) (NN percent)))) => qua(fall, percent)

  - id: first-part-as-phrase
    doc: In "Rome-based" and "year-ago", the first part stands for a phrase.
    step: functions
    when: {function: MOD, head: {form: $head}, dependent: {is_a: $kind}}
    then: relabel(link, ADJUNCT); set(link, meaning=$meaning)
    table:
      - {head: based, kind: place, meaning: place}
      - {head: [ago, earlier, later], kind: time, meaning: none}
    examples:
      - rasp: |
          a Rome-based firm
          (det firm a)
          (ncmod _ firm Rome-based)
          => plc(base, Rome)

  - id: word-after-pronoun
    doc: In "we all" and "you guys", nothing stands in apposition.
    step: functions
    when: {function: APP, adjacent: yes, head: {pron_type: pers}, dependent: {pos: $pos, lacks: {}}}
    then: relabel(link, $function)
    table: [{pos: DET, function: QUANT}, {pos: NOUN, function: ADJUNCT}]
    examples:
      - penn: (S (NP (NP (PRP We)) (NP (DT all))) (VP (VBD sang))) => qua(we, all)

  - id: both-ends-on-verb
    doc: A tree makes one phrase of "from Monday to Friday", but each end belongs to the verb.
    step: functions
    when:
      function: ADJUNCT
      head:
        pos: {not: [NUM, SYM]}
        has: {function: CASE, lemma: from}
        under: {function: ADJUNCT, pos: VERB, as: verb}
      dependent: {has: {function: CASE, lemma: [to, through, until, till]}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - penn: |
          (S (NP (PRP We)) (VP (VBD flew) (PP (IN from) (NP (NP (NNP Rome)) (PP (IN to) (NP (NNP Paris)))))))
          => plt(fly, Paris)

  - id: citation
    doc: A number in square brackets cites a source for the whole sentence.
    step: functions
    when:
      function: {not: ROOT}
      word:
        shape: digits
        previous: {form: "[", as: bracket}
        next: {form: "]"}
        within: {function: ROOT, dependent: {as: main}}
    then: move(word, main, DEP); move(bracket, word, PUNCT)
    examples:
      - penn: |
          (S (NP (NNS Owls)) (VP (VBP eat) (NP (NNS mice) (PRN (-LRB- -LSB-) (CD 4) (-RRB- -RSB-)))))
          => cnt(eat, 4)

  - id: month-in-full
    step: functions
    when: {word: {lemma: $short, pos: PROPN}}
    then: set(word, lemma=$name)
    table:
      - {short: jan., name: January}
      - {short: [feb., feb], name: February}
      - {short: [aug., aug], name: August}
      - {short: [sep., sept., sept], name: September}
      - {short: [oct., oct], name: October}
      - {short: [nov., nov], name: November}
      - {short: [dec., dec], name: December}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD met) (PP (IN in) (NP (NNP Oct.))))) => tim(meet, October)

  - id: subject-of-infinitive
    doc: In "let him go" and "find it useful", the subject of the small clause is the verb's object.
    step: functions
    when:
      function: [XCOMP, COMP]
      scheme: {not: lfg}
      head: {pos: VERB, lacks: OBJ}
      dependent:
        has: {function: SUBJ, shared: no, as: subject}
        verb_form: {not: fin}
        lacks: [{function: [AUX, COP], verb_form: fin}, {function: SUBORD, lemma: {not: to}}, {pron_type: int}]
    then: move(subject, head, OBJ); relabel(link, XCOMP); set(link, label=oprd)
    examples:
      - penn: |
          (S (NP (PRP I)) (VP (VBD forced) (S (NP (PRP him)) (VP (TO to) (VP (VB watch))))))
          => obj(force, he); agt(watch, he)

  - id: infinitive-of-purpose
    doc: Without function tags, the verb must tell "came to help" from "wanted to help".
    step: functions
    when:
      label: xcomp
      function: XCOMP
      scheme: [penn, charniak]
      dependent: {has: {function: SUBORD, lemma: to}}
      head:
        pos: VERB
        any:
          - {has: OBJ, frames: {not: V-SUBJ-OBJ-XCOMP}, lemma: {not: [ask, tell, allow, get, want, help]}}
          - {lacks: OBJ, frames: {not: [V-SUBJ-XCOMP, V-SUBJ-OBJ-XCOMP]}, is_a: motion, form: {not: [going, gon]}}
          - {lacks: OBJ, lemma: [call, write, work, stop, pay, design, build, create]}
    then: relabel(link, ADJUNCT)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD bought) (NP (NN flour)) (S (VP (TO to) (VP (VB bake)))))) => pur(buy, *)

  - id: older-infinitive-marker
    step: older-shapes
    when: {function: AUX, dependent: {form: to}}
    then: relabel(link, SUBORD)
    examples:
      - conllu: |
          1	Dogs	dog	NOUN	NNS	_	2	nsubj	_	_
          2	want	want	VERB	VBP	_	0	ROOT	_	_
          3	to	to	PART	TO	_	4	aux	_	_
          4	play	play	VERB	VB	_	2	xcomp	_	_
          => agt(play, dog)

  - id: older-copula
    doc: spaCy's "she is here" has no label that UD lacks, but "is" heads it.
    step: older-shapes
    when:
      label: advmod
      side: after
      head: {lemma: be, pos: AUX, lacks: EXPL, under: {function: {not: COP}}}
      dependent: {lemma: [here, there, away, back, home, outside, inside, upstairs, downstairs, everywhere]}
    then: promote(dependent, COP); adopt(dependent, head)
    examples:
      - conllu: |
          1	She	she	PRON	PRP	_	2	nsubj	_	_
          2	is	be	AUX	VBZ	_	0	ROOT	_	_
          3	here	here	ADV	RB	_	2	advmod	_	_
          => plc(she, here)

  - id: number-in-name
    doc: The number of "Apollo 11" counts nothing.
    step: functions
    when:
      label: [num, nummod]
      side: after
      head: {pos: PROPN, class: {not: month}}
      any: [{adjacent: yes}, {dependent: {previous: {lemma: "-"}}}]
    then: relabel(link, NAME)
    examples:
      - penn: (S (NP (NNP Blink) (CD 182)) (VP (VBD sang))) => agt(sing, Blink 182)

  - id: tagged-adverb
    doc: An adverb says more of itself than its function tag does.
    step: functions
    when: {label: advmod, scheme: penn, meaning: {not: none}}
    then: set(link, meaning=none)
    examples:
      - penn: (S (NP-SBJ (PRP We)) (ADVP-TMP (RB however)) (VP (VBD won))) => man(win, however)

  - id: preposition-says-more-than-tag
    doc: TMP marks any phrase of time and LOC any place, so a preposition that says more has its way.
    step: functions
    when: {scheme: penn, meaning: $tagged, dependent: {has: {function: [CASE, SUBORD], lemma: $preposition}}}
    then: set(link, meaning=$meaning)
    table:
      - {tagged: time, preposition: for, meaning: duration}
      - {tagged: time, preposition: from, meaning: start-time}
      - {tagged: time, preposition: [to, through], meaning: end-time}
      - {tagged: [place, manner, purpose], preposition: [for, with, by, from, to, of, into, through, as], meaning: none}
    examples:
      - penn: (S (NP-SBJ (PRP We)) (VP (VBD slept) (PP-TMP (IN for) (NP (NNS hours))))) => dur(sleep, hour)
