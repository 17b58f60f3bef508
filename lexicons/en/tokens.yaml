# How English text is cut into words and sentences, after the English Web Treebank.
# Each value is a list of words with spaces between them. Letter case does not matter unless said.

# These keep their full stop, and never end a sentence.
titles: >-
  mr mrs ms messrs mlle mme dr drs prof gen lt col sgt capt cmdr maj adm gov sen reps rev pres supt
  mt vs v cf viz approx attn esp eg ie e.g i.e a.k.a

# These keep their full stop, and end a sentence only before one of the `openers`.
abbreviations: >-
  etc al inc corp co ltd bros jr sr st ft ave blvd rd dept univ assn ph.d m.sc b.sc
  jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
  lb lbs oz yrs ext eds calif fla va

# These are also ordinary words or often end a sentence, so they keep their full stop only before a number.
before_numbers: no nos p pp vol vols fig figs sec art ch para op c ca b d mar wed sat sun tel

# Words that, with a capital, usually open a sentence.
openers: >-
  a an the this that these those there here i you he she it we they my your his her its our their
  but and so however then now also if when while although after before as in on at for what who why how
  where please do does did is are was were can will would thanks thank many some most all no yes

# After a quoted question or cry, a name and one of these go on with the sentence.
speech_verbs: said says asked asks cried shouted replied answered exclaimed whispered yelled called wondered

# A hyphen stands alone, except after these.
prefixes: >-
  e anti arch bi co counter cross de ex extra inter intra macro micro mid mini mis multi neo non over
  pan post pre pro pseudo psycho quasi re semi socio sub super tri ultra un uni vice

# Endings that are words of their own.
clitics: "n't 's 'm 'd 'll 've 're"

# Words written as one. A bar shows the cut, and a word after an underscore must follow.
fused: >-
  can|not gon|na wan|na got|ta out|ta lem|me gim|me do|nt does|nt did|nt wo|nt ca|nt ai|nt is|nt are|nt
  was|nt were|nt has|nt have|nt had|nt could|nt would|nt should|nt i|m i|ve you|re you|ve they|re they|ve
  he|s she|s that|s what|s there|s it|ll a|lot
  it|s_a it|s_an it|s_the it|s_not it|s_been it|s_just it|s_so it|s_too it|s_in it|s_on it|s_like it|s_ok
  it|s_going it|s_called it|s_really it|s_all it|s_because you|r_a you|r_not you|r_going

# Words that the general patterns would cut.
whole: "b/c w/o w/ n/a c/o a/c 24/7 c++ c# 'em 'til 'cause"

# What may follow a number and stay with it. Other lower-case letters are a unit: 5|pm, 10|km.
number_endings: st nd rd th s

# Endings of host and file names.
domains: com org net edu gov mil info biz io uk ca au de fr us doc docx xls xlsx pdf ppt txt htm html jpg gif png zip
