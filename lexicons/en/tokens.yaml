# How English text is cut into words and sentences, after the English Web Treebank.
# Each value is a list of words with spaces between them. Letter case does not matter unless said.

# These keep their full stop, and never end a sentence.
titles: >-
  mr mrs ms messrs mlle mme dr drs prof gen lt col sgt capt cmdr maj adm gov sen sens rep reps rev pres supt
  brig cpl pvt det insp fr hon rt amb atty msgr
  mt vs v cf viz approx attn esp eg ie e.g i.e a.k.a

# These keep their full stop, and end a sentence only before one of the `openers`.
abbreviations: >-
  etc al inc corp co ltd bros jr sr st ft ave blvd rd dept univ assn ph.d m.sc b.sc
  jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
  lb lbs oz yrs hrs mins tsp tbsp qt gal wt ht avg sq cu ext eds esq govt intl natl misc incl excl resp
  ibid spp cir supp ct stat cong sess reg ln hwy apt bldg ste
  ala ariz calif colo conn fla ga ind kan ky md mich minn mont neb nev okla tenn va vt wis wyo

# These are also ordinary words or often end a sentence, so they keep their full stop only before a number.
before_numbers: >-
  no nos p pp vol vols fig figs sec art ch para op c ca b d mar wed sat sun tel min max est ref refs
  eq eqs chap pt pts s ss exh tab

# Words that, with a capital, usually open a sentence.
openers: >-
  a an the this that these those there here i you he she it we they my your his her its our their
  but and so however then now also if when while although after before as in on at for what who why how
  where please do does did is are was were can will would thanks thank many some most all no yes

# After a quoted question or cry, a name and one of these go on with the sentence.
speech_verbs: said says asked asks cried shouted replied answered exclaimed whispered yelled called wondered

# A hyphen stands alone, except after these.
prefixes: >-
  α β γ e anti arch bi co counter cross de ex extra inter intra macro micro mid mini mis multi neo non over
  pan post pre pro pseudo psycho quasi re semi socio sub super tri ultra un uni vice

# A capitalised word and a number are one name, such as COVID-19, unless the word is one of these.
before_amounts: mid pre post top under over sub jan feb mar apr may jun jul aug sep oct nov dec

# Endings that, with an apostrophe before them, are words of their own. So is "n't".
clitics: s m d ll ve re nt

# Words written as one. A bar shows the cut, and a word after an underscore must follow.
fused: >-
  can|not gon|na wan|na got|ta out|ta lem|me gim|me do|nt does|nt did|nt wo|nt ca|nt ai|nt is|nt are|nt
  was|nt were|nt has|nt have|nt had|nt could|nt would|nt should|nt must|nt need|nt might|nt sha|nt
  who|s where|s how|s i|m i|ve you|re you|ve they|re they|ve
  he|s she|s that|s what|s there|s it|ll a|lot
  it|s_a it|s_an it|s_the it|s_not it|s_been it|s_just it|s_so it|s_too it|s_in it|s_on it|s_like it|s_ok
  it|s_going it|s_called it|s_really it|s_all it|s_because you|r_a you|r_not you|r_going

# Words that the general patterns would cut. An underscore stands for a space.
whole: >-
  b/c w/o w/ n/a c/o a/c h/o s/p y/o f/u r/o i/o he/she s/he his/her him/her 24/7 c++ c# 'em 'til 'cause
  y'all ma'am 'n' per_cent to-day to-morrow to-night

# What the network reads for a word that it would misread. Letter case matters unless the word is in lower case.
read_as: >-
  he/she=he s/he=he his/her=his him/her=him y'all=you c/o=reports s/p=after h/o=previous
  BID=daily TID=daily QID=daily QD=daily QHS=daily PRN=daily b.i.d.=daily t.i.d.=daily q.i.d.=daily p.r.n.=daily
  tid=daily qid=daily qhs=daily prn=daily p.o.=orally Pt=Patient
  per_cent=percent to-day=today to-morrow=tomorrow to-night=tonight 'nt=n't ’nt=n't Det=Detective Insp=Inspector
  dunno=know coulda=has woulda=has shoulda=has musta=has
  <==under >==over ≤=under ≥=over ≈=about ±=plus

# A placeholder with one of these in its name is read as a number.
counters: count n num number total amount size percent d i u f ld lu lld

# What may follow a number and stay with it. Other lower-case letters are a unit: 5|pm, 10|km.
number_endings: st nd rd th s

# Endings of host and file names.
domains: >-
  com org net edu gov mil info biz io uk ca au de fr us eu nz jp cn ru nl ch tv ai dev app
  doc docx xls xlsx pdf ppt pptx odt rtf txt md rst tex htm html css xml json yaml yml toml ini cfg conf csv tsv log
  jpg jpeg gif png svg bmp tiff ico mp3 mp4 wav avi zip tar gz bz2 xz rar iso img exe dll dmg apk deb rpm bin bat
  py js ts rb sh php java jar cpp cs rs sql db bak tmp lock
