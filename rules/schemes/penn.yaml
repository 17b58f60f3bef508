doc: Penn Treebank trees. Head rules turn them into Stanford dependencies, and the rest is as for those.
include: [stanford]
vague_tags:
  AUX: [VBZ, VBP, VBD, VB, VBN, VBG]
  AUXG: [VBG]
tags:
  -LSB-: {pos: PUNCT}
  -RSB-: {pos: PUNCT}
  # Transcripts have these beside their words.
  CODE: {pos: PUNCT}
  SU: {pos: PUNCT}
tree:
  names:
    mark: ", . : `` '' -LRB- -RRB- -LSB- -RSB- HYPH NFP"
    comma: ", :"
    conjunction: CC CONJP SYM&=/
    markup: CODE SU DIAL MENT TIME
    verb: VB* AUX* MD
    noun: NN* NX NML FW ADD GW XX
    name: NNP* NML&/NNP*
    common-noun: NN NNS NML&/NN NML&/NNS
    colon: "=:"
    hyphen: HYPH&!=/
    dash: SYM&=- SYM&=–
    range: =to =- =–
    linker: RB IN ADVP
    verb-phrase: VP
    prepositional: PP
    determiner: DT PRP$
    opener: adverb PP SBAR INTJ
    nominal: NP NML NX NAC NAME NN* PRP WHNP
    number: CD QP
    adjective: JJ* ADJP WHADJP AFX
    adverb: RB* ADVP WRB WHADVP
    modifier: JJ* ADJP WHADJP AFX VBN VBG
    preposition: IN TO
    clause: S SINV SQ SBARQ
    sentence: clause FRAG SBAR
    possessor: NP&<POS NML&<POS WHNP&<POS PRP$ WP$
    be: =be =am =is =are =was =were =been =being ='m ='s ='re =’m =’s =’re =s =m =r =re =ai =art
    have: =have =has =had =having ='ve ='d =’ve =’d =ve =of
    do: =do =does =did
    get: =get =gets =got =gotten =getting
    auxiliary: MD TO AUX* VB*&be VB*&have VB*&do
    passive-get: VB*&get
    participle: VP&/VBN VP&/VBD
    linking-verb: >-
      be =become =becomes =became =becoming =seem =seems =seemed =remain =remains =remained =remaining
    infinitive: VP&<TO
    infinitival: S&<infinitive
    finite-verb: VBD VBZ VBP MD AUX
    finite: VP&<finite-verb
    finite-coordination: VP&<finite
    finite-clause: S&<finite S&<finite-coordination S&<S SINV SQ SBARQ
    wh: WHNP WHPP WHADVP WHADJP NP&/WDT NP&/WP
    complementiser: IN&=that DT&=that WDT&=that IN&=whether -NONE-
    subordinator: IN&!=that&!=whether RB CONJP
    which: wh&=which
    when: WHADVP&=when WHADVP&=whenever WHADVP&=wherever
    adverbial: -ADV -TMP -PRP -LOC -MNR -DIR -EXT
    negation: =not =n't =n’t =nt =never
    clock: =am =pm =a.m. =p.m. =a.m =p.m
    word: "!NP&!PP&!sentence&!VP&!PRN"
    fixed-first: =because =such =instead =rather =due =according =prior
  lift: ", ."
  silent: mark markup
  groups:
    - {in: NP&<HYPH, as: ADJP, match: (?!hyphen|modifier) word hyphen modifier (?=.)}
    - {in: NP&<HYPH, as: NML, match: (?!hyphen) word (hyphen word)+ (?=.)}
    - {in: clause&<CC, as: S, match: (?<=conjunction) comma? opener (opener|comma)* clause}
    - {in: S&<S, as: S, match: (?<=clause comma) linker comma? clause}
    - {in: QP, as: PP, match: (?<=number) range number}
    - {in: VP&<CC, as: VP, match: (?<=conjunction) comma? opener (opener|comma)* verb-phrase}
    - {in: FRAG&<preposition&<NP, as: PP, match: preposition nominal}
    - {in: NP&<CC&<NP UCP&<CC FRAG&<CC, as: NP, match: (?<=conjunction) adverb nominal}
    - {in: PP&<CC&<PP, as: PP, match: (?<=conjunction) adverb prepositional}
    - {in: ADJP&<CC UCP&<CC, as: ADJP, match: (?<=conjunction) adverb modifier}
    - {in: <dash&!PP, as: PP, match: (?<=.) dash (number|nominal)}
    - {in: FRAG&<colon, as: NP, match: nominal colon nominal (?!colon)}
    - {in: NP&<NN, as: NML, match: adjective common-noun (?=adjective)}
    - {in: NP&<name, as: NML, match: name (name|number)+ (?=common-noun)}
    - {in: NP&<DT&<NNP NP&<possessor&<NNP, as: NAME, match: (?<=common-noun) name+ $}
    - {in: NP&<CC NML&<CC, as: ADJP, match: modifier (comma modifier)* comma? conjunction modifier}
    - {in: NP&<CC, as: QP, match: number conjunction number}
    - {in: NP&<CC&<NN NP&<CC&<NNS, as: NML, match: (?<!noun) noun (comma noun)* comma? conjunction noun (?=noun)}
    - {in: NP&<CC, as: NML, match: (?<=determiner) (noun|modifier) conjunction (noun|modifier) (?=noun|modifier)}
    - {in: NP&<conjunction&<NN* NML&<conjunction&<NN* NX&<CC&<NN*, as: NP, match: "(?!conjunction|comma) word+"}
    - {in: VP&<CC&!<VP, as: VP, match: verb (comma verb)* comma? conjunction verb}
  heads:
    ROOT TOP S1 TITLE HEADING CAPTION CIT META EDITED X markup: [first clause, first !LST&!INTJ&!CC]
    S SINV SQ: [first VP, first -PRD, first clause&!adverbial&!-TPC&!-SBJ]
    SINV SQ: [first verb]
    S: [last ADJP UCP, last NP&!-SBJ&!adverbial, first SBAR, last PP, first FRAG, last ADVP]
    NP&<PRP: [first PRP]
    NP&<CD&<clock: [last CD]
    SBARQ: [first SQ, first clause, first FRAG, first wh]
    SBAR: [first clause, first SBAR, first FRAG, first wh]
    VP&<auxiliary&!<conjunction VP&<passive-get&<participle: [first VP]
    VP: [first verb VP, first TO, first NN* JJ* POS, first NP ADJP]
    NP&<conjunction&<NP NP&<NP&!<NN*&!<NML&!<NX: [first NP&!possessor&!adverbial]
    NML&<conjunction NX&<conjunction: [first noun NP]
    NP NML NX NAC WHNP NAME:
      - last NN* NX
      - "last $ #"
      - last noun
      - first NP&!possessor WHNP&!possessor
      - last PRP EX WP
      - last number
      - last adjective VBG VBN
      - last DT WDT SYM
      - last RB* NP
    QP&<CC QP&<PP: ["first $ #", first CD]
    QP: ["first $ #", last CD NN*, last DT, last JJ*]
    ADJP&<conjunction: [first modifier]
    ADJP WHADJP: [first ADJP, last JJ*&!=enough VBN VBG VBD NN*, "last NML $", last number, last RB* ADVP]
    ADVP&<conjunction: [first adverb]
    ADVP WHADVP: [last RB* WRB, first ADVP, last JJ* IN RP, last FW]
    PP&<conjunction&<PP: [first PP]
    PP&<preposition PP&<PP: [first fixed-first&word]
    PP WHPP: [first preposition VBG VBN RP SYM range, first PP]
    FRAG&<NP&!<comma: [first VP ADJP]
    FRAG RRC UCP: [first !LST&!INTJ&!-VOC&!conjunction&!RB&!ADVP&!SBAR&!IN&!PRN]
    PRN: [first sentence VP, first !conjunction]
    CONJP: [first CC, first !negation]
    PRT INTJ LST: [first *]
  links:
    - {in: markup, label: punct}
    - {in: CONJP&<CC CONJP&<negation, label: advmod}
    - {in: CONJP, label: mwe}
    - {in: X NP ADVP ADJP, is: FW, head: FW, label: foreign}
    - {is: conjunction, side: before, before: conjunction, in: "!sentence", label: preconj}
    - {is: DT&=both DT&=either DT&=neither, side: before, before: conjunction, label: preconj}
    - {is: conjunction, label: cc}
    - {is: mark markup, label: punct}
    - {is: POS, label: possessive}
    - {is: INTJ UH -VOC, in: "!INTJ", label: intj}
    - {is: EDITED META, label: dep}
    - {is: LST LS, label: intj}
    - {is: PRT RP, in: "!PP", label: prt}

    # Coordination
    - side: after
      across: conjunction
      parallel: [nominal, sentence, VP verb, modifier, adverb, PP preposition, number]
      is: "!adverbial"
      label: conj
    - {side: after, previous: conjunction, label: conj}
    - side: after
      before: conjunction
      previous: comma
      parallel: [nominal, sentence, VP verb, modifier, adverb, PP preposition, number]
      label: conj
    - {side: after, is: =etc =etc. =ect, label: conj}
    - {side: after, in: NP, is: NP&!/CD, head: NP, previous: ",", across: NP, label: conj}
    - {side: after, in: NP, is: NP&!/CD, head: NP, previous: ",", next: ",", before: NP&!/CD, label: conj}
    - {side: after, in: PRN, previous: ",", parallel: [nominal, number], label: conj}
    - {side: after, in: UCP, is: "!adverb&!PRN", label: conj}
    - {side: after, in: VP, head: VP, is: VP, label: conj}
    - {side: after, previous: comma, in: ADJP PP ADVP FRAG, parallel: [ADJP, PP, ADVP], label: conj}

    # Subjects and auxiliaries
    - {is: NP&/EX EX, label: expl}
    - {in: VP, is: NP&-SBJ, side: after, next: S, label: dobj}
    - {in: sentence VP, is: -SBJ&sentence, label: csubj}
    - {in: sentence VP, is: -SBJ, label: nsubj}
    - {in: VP SQ SINV S, is: auxiliary passive-get, side: before, label: aux}
    - {in: VP clause, is: NP&adverbial, label: npadvmod}
    - {in: S&!<-SBJ, is: NP&/NNP, side: before, next: comma, head: VP&/VB, label: intj}
    - {in: S&!<-SBJ, is: NP&/NNP, side: before, next: comma, across: NP, label: intj}
    - {in: S&!<-SBJ, is: NP, side: before, across: NP, label: npadvmod}
    - {in: S&!<-SBJ SQ&!<-SBJ, is: NP, side: before, label: nsubj}
    - {in: FRAG, is: NP, side: before, head: VP ADJP, label: nsubj}
    - {in: S&!<-SBJ&!<NP, is: S SBAR, side: before, head: finite, next: VP ADVP, label: csubj}
    - {in: SQ&!<-SBJ SINV&!<-SBJ, is: NP, side: after, across: NP, label: attr}
    - {in: SQ&!<-SBJ SINV&!<-SBJ, is: NP, label: nsubj}

    # Complements of verbs
    - {in: "!PP", is: -PRD&NP -PRD&UCP, label: attr}
    - {is: -PRD&ADJP -PRD&ADVP, label: acomp}
    - {in: VP, is: ADVP&=here ADVP&=there, previous: be, label: acomp}
    - {in: VP SQ SINV, is: ADJP UCP, side: after, label: acomp}
    - {in: VP, is: NP, side: after, head: linking-verb&!/VBN be, previous: "!NP&!ADJP", label: attr}
    - {in: VP, is: NP, side: after, previous: verb, next: NP&!adverbial, label: iobj}
    - {in: VP, is: NP NN* PRP, side: after, previous: "!comma", label: dobj}
    - {in: VP, is: VP verb, side: after, label: xcomp}
    - {in: VP ADJP, is: sentence&adverbial, label: advcl}
    - {in: VP, is: finite-clause, side: after, across: NP SBAR S ADJP PP, previous: "!``", label: parataxis}
    - {in: VP, is: finite-clause, side: after, label: ccomp}
    - {in: VP, is: SBAR&<WHNP, head: be, previous: NP, label: "advcl:relcl"}
    - {in: VP S, is: SBAR&<which, previous: ",", label: "advcl:relcl"}
    - {in: VP, is: infinitival, side: after, across: PP, label: advcl}
    - {in: VP, is: S&/VBG&!<NP, side: after, across: NP PP, label: advcl}
    - {in: VP ADJP, is: S, side: after, previous: "!comma", label: xcomp}
    - {in: VP ADJP, is: SBAR&<subordinator SBAR&<when, label: advcl}
    - {in: VP ADJP, is: SBAR, side: after, previous: "!comma", label: ccomp}
    - {in: VP, is: FRAG, label: ccomp}

    # Clauses
    - {in: SBAR SBARQ, is: WHNP WHADJP WP WDT, label: rel}
    - {in: SBAR, is: preposition DT, side: before, previous: preposition RB, label: mark}
    - {in: SBAR, is: preposition DT NN, side: before, label: mark}
    - {in: clause, is: finite-clause&!adverbial, side: before, head: VP, label: ccomp}
    - {in: sentence ROOT TOP S1, is: clause&!adverbial FRAG, side: after, head: sentence, label: parataxis}
    - {in: NP, is: PRN&<nominal&!/CD, head: nominal, label: appos}
    - {in: FRAG, is: finite-clause, label: parataxis}
    - {is: PRN, label: parataxis}

    # Prepositions
    - in: PP WHPP
      is: nominal number ADJP ADVP UCP DT JJ RB
      side: after
      head: "!PP"
      previous: "!NP&!,"
      label: pobj
    - {in: PP WHPP, is: sentence PP VP, side: after, head: "!PP", previous: "!NP&!comma", label: pcomp}
    - {in: PP WHPP, is: preposition, side: after, label: case}
    - {is: PP WHPP, label: prep}

    # Noun phrases
    - {is: possessor, side: before, label: poss}
    - {is: PDT, label: predet}
    - {is: DT WDT WP, in: nominal QP, label: det}
    - {in: QP, is: CD, head: "$ # NN*", label: num}
    - {in: QP, is: CD, side: before, label: number}
    - {in: QP, is: CD, label: conj}
    - {in: QP, label: quantmod}
    - {in: nominal ADJP, is: number, label: num}
    - {in: nominal, is: sentence&adverbial&!<wh, label: acl}
    - {in: nominal, is: SBAR&<wh RRC, label: relcl}
    - {in: nominal, is: SBAR&<IN SBAR&<DT SBAR&<infinitival, label: acl}
    - {in: nominal, is: SBAR, label: relcl}
    - {in: nominal, is: modifier UCP, label: amod}
    - {in: NP, is: finite-clause, side: after, label: parataxis}
    - {in: nominal, is: VP S, label: acl}
    - {in: nominal, is: clock NP&adverbial, side: after, label: npadvmod}
    - {in: nominal, is: nominal, side: after, label: appos}
    - {in: nominal, is: adverb, label: advmod}
    - {in: nominal, side: before, label: nn}

    - {is: adverb, label: advmod}
    - {is: sentence VP, label: advcl}
    - {in: FRAG, is: nominal, side: after, previous: ":", label: appos}
    - {in: FRAG, is: nominal, side: after, label: parataxis}
    - {in: ADJP, is: noun, head: VBG VBN, side: before, label: nn}
    - {is: nominal number, label: npadvmod}
    - {is: modifier preposition DT, label: advmod}
    - {label: dep}
  meanings:
    TMP: time
    LOC: place
    MNR: manner
    PRP: purpose
    EXT: amount
    BNF: beneficiary
    DTV: recipient
    LGS: agent
  traces:
    moved: ["*T*", "*ICH*", "*RNR*"]
    shared: [nsubj]
    relative: [relcl]
    relative_gaps: [nsubj, dobj]
