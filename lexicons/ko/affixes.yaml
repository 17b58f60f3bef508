# How a word that the lexicon lacks is worked out from its base. Model-labelled.
#
# An affix with several common meanings, such as 기 (machine, period) or 사 (company, history), is not listed.
# The first that applies is used. `endings` respell the base's translation, which must give an English word of the
# same part of speech. Failing that, `word` is the affix's own translation, as a word beside the base. With neither,
# as with the class light-suffix, the base's translation is close enough.
suffixes:
  - forms: [주의자]
    endings: {-ion: [-ionist, -ist], -ism: [-ist], -y: [-ist], -e: [-ist], "-": [-ist, -alist]}
    word: advocate
  - {forms: [주의], endings: {-y: [-ism], -e: [-ism], "-": [-ism, -alism]}, word: doctrine}
  - forms: [업자, 자, 인, 범, 꾼, 객, 생, 민]
    endings: {-ion: [-or, -er], -ment: [-er, -or], -ing: [-er], -y: [-ier, -ist], -e: [-er, -or, -ant], "-": [-er, -or, -ist]}
    word: person
  - {forms: [성, 력, 도, 심], endings: {-ble: [-bility], -ent: [-ency, -ence], -e: [-ity], "-": [-ity, -ness]}}
  - {forms: [화], endings: {-y: [-ization], "-": [-ization]}}
  - {forms: [적], endings: {-y: [-ic, -ical, -al], -ics: [-ical], -ion: [-ional, -ive], -e: [-al], "-": [-al, -ic, -ive]}}
  - {forms: [비, 료], word: cost}
  - {forms: [액, 량], word: amount}
  - {forms: [률, 율], word: rate}
  - {forms: [법], word: law}
  - {forms: [안], word: plan}
  - {forms: [책], word: measure}
  - {forms: [서], word: document}
  - {forms: [청, 처], word: agency}
  - {forms: [실], word: office}
  - {forms: [소], word: center}
  - {forms: [업체], word: company}
  - {forms: [회], word: association}
  - {forms: [단, 진], word: team}
  - {forms: [파], word: faction}
  - {forms: [군], word: army}
  - {forms: [선, 함], word: ship}
  - {forms: [품], word: product}
  - {forms: [망], word: network}
  - {forms: [업], word: industry}
  - {forms: [학], word: science}
  - {forms: [론], word: theory}
  - {forms: [설], word: rumor}
  - {forms: [난], word: shortage}
  - {forms: [일], word: day}
  - {forms: [병], word: disease}
  - {forms: [죄], word: crime}

# After a place's name. With `adjective`, the word is the name's adjective, where the lexicon has one.
name_suffixes:
  adjective: [사람, 인, 어, 계, 산, 제, 식]
  silent: [시, 주, 현, 섬, 사, 측]

# `before` stands before the base's translation. One with a hyphen is taken even if English has no such word.
prefixes:
  - {forms: [비], before: [non, un, ab, in, non-]}
  - {forms: [불, 무, 미], before: [un, in, im, il, ir]}
  - {forms: [재], before: [re, re-]}
  - {forms: [반], before: [anti, anti-]}
  - {forms: [친], before: [pro-]}
  - {forms: [초], before: [super, ultra, ultra-]}
  - {forms: [총], word: total/ADJ}
  - {forms: [핵], word: nuclear/ADJ}

# Endings of a verb or an adjective, and those to try in their place.
predicate_endings:
  {트리다: [뜨리다], 대다: [거리다, 이다], 거리다: [대다, 이다, 하다], 스럽다: [하다], 답다: [적], 화하다: [하다], 시하다: [하다]}
