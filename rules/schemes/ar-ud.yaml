doc: Arabic dependencies in UD version 2, once their words have been analysed. rules/ar declares the kept features.
include: [ud]
keep_features: yes
steps: [functions]
labels:
  nsubj:pass: SUBJ
  obl:arg: ADJUNCT
  compound:prt: AUX
features:
  Aspect=Perf: {tense: past}
  Aspect=Imp: {tense: pres}
