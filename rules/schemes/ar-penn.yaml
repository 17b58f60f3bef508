doc: Arabic trees, from the level-by-level parser or in the style of the Penn Arabic Treebank. Head rules give UD
  labels.
include: [ar-ud]
keep_features: yes
tree:
  names:
    conjunction: CCONJ CONJP =و =ف =أو =ثم =لكن =بل
    subordinator: SCONJ CCONJ&!=و&!=ف&!=أو&!=ثم&!=لكن&!=بل
    tense-particle: =س =سوف =قد =لقد =هل =ما
    verb: VERB* AUX*&!tense-particle
    name: X* PROPN*
    noun: NOUN* name NUM* PRON* SYM
    noun-phrase: NP NX NAC QP UCP WHNP
    clause: S SQ SBARQ FRAG VP
    phrase: noun-phrase clause SBAR PP WHPP ADJP ADVP WHADVP WHADJP PRN
    argument: -SBJ -TPC -OBJ -ADV -TMP -LOC -MNR -APP -VOC
  silent: PUNCT* CCONJ
  heads:
    ROOT TOP S1 PRN X: [first phrase]
    VP: [first verb VP, first phrase&!argument, first !PART&!AUX]
    S SQ SBARQ FRAG: [first VP, first -PRD, first clause&!argument, first phrase&!argument, last phrase]
    SBAR: [first clause SBAR, last phrase]
    PP WHPP: [first phrase, last *]
    noun-phrase: [first noun noun-phrase ADJ* ADJP, first phrase, last *]
    ADJP WHADJP: [first ADJ* ADJP, first noun noun-phrase]
    ADVP WHADVP PRT CONJP INTJ LST: [first ADV ADVP, first *]
  links:
    - {label: punct, is: PUNCT*}
    - {label: root, in: ROOT, is: phrase}
    - {label: nsubj, is: -SBJ -TPC}
    - {label: ccomp, is: SBAR&-OBJ clause&-OBJ}
    - {label: obj, is: -OBJ}
    - {label: xcomp, is: -PRD}
    - {label: appos, is: -APP}
    - {label: vocative, is: -VOC}
    - {label: advcl, is: SBAR&argument clause&argument}
    - {label: mark, in: SBAR, side: before, is: "!phrase&!conjunction WHNP WHADVP subordinator"}
    - {label: case, in: PP WHPP, side: before, is: "!phrase&!conjunction"}
    - {label: cc, is: conjunction&!phrase}
    - {label: conj, is: phrase&!argument, side: after, head: phrase, previous: conjunction&!phrase}
    - {label: conj, is: phrase&!argument, side: after, previous: PUNCT*, parallel: [NP, ADJP], before: CCONJ}
    - {label: conj, is: VP, head: VP}
    - {label: parataxis, is: clause&!argument, head: clause, side: after}
    - {label: acl:relcl, in: noun-phrase ADJP, is: SBAR clause}
    - {label: xcomp, in: VP, is: VP}
    - {label: ccomp, in: VP, is: SBAR clause}
    - {label: advcl, is: SBAR clause}
    - {label: aux, is: AUX PRT}
    - {label: det, is: DET, in: noun-phrase ADJP}
    - {label: expl, is: PRON DET}
    - {label: mark, is: SCONJ ADP}
    - {label: flat, is: name, head: name}
    - {label: nummod, is: NUM*}
    - {label: amod, is: ADJ* ADJP, in: noun-phrase}
    - {label: nmod, in: noun-phrase}
    - {label: obl, is: PP noun-phrase noun}
    - {label: advmod}
