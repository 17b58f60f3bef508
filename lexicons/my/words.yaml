# Word lists for rules/my, and how numbers add up. A function word is listed by its gloss in grammar/words.yaml.
classes:
  conjunction: [and, with]
  disjunction: [or]
  contrast: [but]
  gloss: [plural, ordinal, every, half, whole, too, only, want, make, please, passive, realis, negative, past, future,
          sudden,
          progressive, perfect,
          can, cannot, must, should, may, seem, habit, not, will not, prohibitive, question, command, let us, let me,
          subject, at, in, within, "on", from, of, located, called, being, saying, such as, than, like, according to,
          besides, before,
          after, while, without, although, even, about, nearly, more than, until, aged, dative, sort, person, fact, object,
          topic, to]
  past-time: [မနေ့, မနေ့က, မနှစ်, တမြန်နှစ်, တစ်နေ့က, ယခင်, ထိုစဉ်]
  gone-by: [လွန်ခဲ့သည်, လွန်ခဲ့သည့်, လွန်ခဲ့သော, လွန်ခဲ့တဲ့]
  clock-unit: [နာရီ]
  year-word: [ခုနှစ်, ပြည့်နှစ်, သက္ကရာဇ်]
  day-word: [ရက်, ရက်နေ့]
  kind-of-name: [နိုင်ငံ, ပြည်, မြို့, လ, နေ့, တိုက်, အသင်း]
  kind-of-place: [နိုင်ငံ, ပြည်နယ်, တိုင်း, ခရိုင်, မြို့, မြို့နယ်, ရွာ, ကျေးရွာ, မြစ်, တောင်, ကျွန်း, ကျွန်းဆွယ်,
                  ဂြိုဟ်]
  going: [သွား, လာ, ဝင်, ထွက်]

words:
  - {lemma: [Mr., Ms, Mrs., Dr.], pos: NOUN, restriction: icl>title>thing, is_a: [person, animate]}
  - pos: PROPN
    is_a: [person, animate]
    lemma: [ကိုအောင်ဆန်း, ခိမုရ, ခိုဘာယာရှိ, ဒေါ်အောင်ဆန်းစုကြည်, နေဝင်း, ဘုရင့်နောင်, မဆုအိ, မောင်မောင်, သန်းထွန်း,
            သန်းရွှေ, ဟယရှိ,
            အနော်ရထာ, အောင်ဆန်း, ဦးနု, ဦးသန့်, ဦးအောင်ဆန်း, ဦးနေဝင်း, ဦးစော, သီပေါ, မင်းတုန်း, အလောင်းဘုရား,
            တပင်ရွှေထီး]
  - pos: PROPN
    is_a: [place]
    lemma: [အမရပူရ, အင်းဝ, အယုဒ္ဓယ, ပုဂံ, ပဲခူး, ဟံသာဝတီ, မုတ္တမ, မေမြို့, မြောင်းမြ, မြိတ်, မြစ်ကြီးနား, နေပြည်တော်,
            ပင်လုံ, ပုသိမ်, ပူတာအို,
            ပြင်ဦးလွင်, ပျဉ်းမနား, ရခိုင်, ရွှေတိဂုံ, တနင်္သာရီ, တောင်ကြီး, တောင်ငူ, သထုံ, စစ်ကိုင်း, မကွေး, ဗန်းမော်,
            ရွှေဘို, လားရှိုး, ထားဝယ်,
            အင်းလေး, ချင်းမိုင်]
  - {lemma: မွန်, pos: PROPN, headword: Mon, restriction: iof>people}
  - {lemma: [သန်ဘက်ခါ, မနှစ်, တမြန်နှစ်, တစ်နေ့က, စာသင်ချိန်, အစပိုင်း, အစောပိုင်း, ပထမပိုင်း], pos: NOUN, is_a: [time]}
  - {lemma: [တံခါး, ပြတင်းပေါက်, နေ, ကြယ်], pos: NOUN, is_a: [-place]}
  - {lemma: [ကျောင်း, တက္ကသိုလ်, ကောလိပ်, ဘဏ်, စာတိုက်, ရေကူးကန်, ကုန်စိမ်းဆိုင်, အိမ်ခန်း, လမ်းဆုံ, မှတ်တိုင်],
     pos: NOUN, is_a: [place]}

# The parser has already put each numeral's value in its place.
numbers:
  cardinals:
    {တစ်: 1, နှစ်: 2, သုံး: 3, လေး: 4, ငါး: 5, ခြောက်: 6, ခုနစ်: 7, ရှစ်: 8, ကိုး: 9, ဆယ်: 10, ရာ: 100, ထောင်: 1000,
     သောင်း: 10000, သိန်း: 100000, သန်း: 1000000, ကုဋေ: 10000000, မီလီယံ: 1000000,
     ဘီလီယံ: 1000000000, ထရီလီယံ: 1000000000000}
  multipliers: [ဆယ်, ရာ, ထောင်, သောင်း, သိန်း, သန်း, ကုဋေ, မီလီယံ, ဘီလီယံ, ထရီလီယံ]
  decimal_words: [ဒသမ]
  minus_words: [အနုတ်]
  multiplier_first: true
  mixed_figures: true
  day_first: true
  ordinals: {ပထမ: 1, ပထမဆုံး: 1, ပထမဦးဆုံး: 1,
             ဒုတိယ: 2, တတိယ: 3, စတုတ္ထ: 4, ပဉ္စမ: 5, ဆဋ္ဌမ: 6, သတ္တမ: 7, အဋ္ဌမ: 8, နဝမ: 9}
