# How Arabic words are built. Model-labelled. Alefs are written here without their hamzas, as the analyser sees them.
# A cost is how much less likely a reading is, on the scale of the logarithm of a word's frequency.

clitics:
  conjunctions: [و, ف]
  particles: [ب, ل, ك, س]
  pronouns: [ه, ها, هم, هما, هن, ك, كم, كما, كن, ي, ني, نا]
  # Writers often leave out the space after these.
  negators: [لا, ما]
  # No foreign name starts so. Its first letter would have a vowel letter after it, or be the b of "br".
  no_name: "[ول][^اوي]...|ب[^اويرلن]..."
  # How the end of a word may have changed before a pronoun.
  restored: [[ت, ة], [ا, ى], [ائ, اء], [اؤ, اء], [وئ, وء], [ؤ, أ], [ئ, أ], [و, وا], [تمو, تم]]
  # Words that are always split so, most because their letters have run together.
  fused: {مما: من ما, عما: عن ما, ممن: من من, عمن: عن من, منا: من نا, عنا: عن نا, مني: من ني, عني: عن ني, لئلا: ل أن لا,
          لدي: لدي ي, عندي: عند ي, معي: مع ي, اخي: أخ ي, ابي: أب ي, امي: أم ي,
          انها: أن ها, اني: أن ني, لكني: لكن ني, لاني: لأن ني, اليس: أ ليس, اليست: أ ليست}

abbreviations: {د.: الدكتور, أ.: الأستاذ, أ.د.: الأستاذ}

# An ending, what stands for it in the lemma, the features and the cost.
nominal_endings:
  - ["", "", "", 0]
  - [ا, "", "", 0.7]
  - [ة, "", Gender=Fem, 5]
  - [ات, ة, Number=Plur, 0.5]
  - [ات, "", Number=Plur, 1]
  - [ات, ا, Number=Plur, 2]
  - [يات, ى, Number=Plur, 1]
  - [يات, اة, Number=Plur, 1]
  - [وات, اة, Number=Plur, 1]
  - [ون, "", Number=Plur, 1]
  - [ون, ي, Number=Plur, 2.5]
  - [ين, "", Number=Plur, 1.5]
  - [ين, ي, Number=Plur, 3]
  - [و, "", Number=Plur, 3]
  - [ي, "", Number=Plur, 5]
  - [ان, "", Number=Dual, 2]
  - [تان, ة, Number=Dual, 0.5]
  - [تين, ة, Number=Dual, 0.5]
  - [تان, "", Number=Dual|Gender=Fem, 2]
  - [تين, "", Number=Dual|Gender=Fem, 2]
  - [تا, ة, Number=Dual, 3]
  - [تي, ة, Number=Dual, 4]
  - [ئا, ء, "", 1]
  - ["", ي, "", 5]
  # An adjective that is made from a noun.
  - [ية, "", Gender=Fem, 6]
  # Writers confuse the last letters that differ only in their dots.
  - [ى, ي, "", 3]
  - [ية, ى, Gender=Fem, 4]
  - [ي, ى, "", 4]
  - [ه, ة, "", 4]

# In a pattern, a digit is a letter of the root. Each plural has its singulars, likeliest first.
plurals:
  ا12ا3: 123 1ا23
  ا1وا3: 1ا3 1و3 1ي3
  ا12اء: 12و 12 12ي 12ى
  ا123اء: 12ي3
  ا12ياء: 12ي
  ا123ة: 12ا3 12ي3
  ا12ية: 12اء
  12و3: 123 12
  12ا3: 123 123ة 12ي3 1ا23
  123اء: 12ي3 1ا23
  123ة: 1ا23
  "123": 123ة
  12ى: 12ية 12وة
  12اة: 1ا2ي
  123ى: 12ي3
  123ان: 123 12ي3 12ا3
  12ائ3: 12ي3ة 12ا3ة
  12ايا: 12ية
  1وا23: 1ا23ة 1ا23
  12ا34: 1234 1234ة
  12ا3ي4: 123و4 123ا4 123ي4 123و4ة 123ي4ة
  12ا34ة: 123ا4 1234ي
  12ا3ي: 123ى 123اة 123ية

# The adjectives of an elative, which is both comparative and superlative.
elatives: {ا123: 12ي3 1ا23 123, ا12ى: 12ي 1ا2ي, ا12: 12ي2}

# The verbs of a verbal noun. The first that the dictionary has is taken.
verbal_nouns:
  ت12ي3: "123"
  ت12ية: 12ى
  ا12ا3: ا123
  ا12اء: ا12ى ا12ا
  ا1ا3ة: ا1ا3
  اي2ا3: او23
  ا1ت2ا3: ا1ت23
  ا1تيا3: ا1تا3
  ا1ت2اء: ا1ت2ى
  ا1ت2ا2: ا1ت2
  ات2ا3: ات23
  ان12ا3: ان123
  است12ا3: است123
  است12اء: است12ى
  است1ا3ة: است1ا3
  م1ا23ة: 1ا23
  م123ة: "123"
  ت123: ت123
  ت1ا23: ت1ا23
  ت12ي: ت12ى
  1234ة: "1234"
  12و3: "123"
  12ا3ة: "123"
  1يا3ة: 1ا3
  1يا3: 1ا3
  12اء: 12ى ا1ت2ى
  12ا3: 123 1ا23
  1ي3: 1ا3
  1و3: 1ا3
  1و3ة: 1ا3
  123ة: "123"
  "123": "123"
  "12": "12"

# The verbal nouns of simple verbs follow no one pattern.
irregular_verbal_nouns: {
  دخول: دخل, خروج: خرج, وصول: وصل, حصول: حصل, ذهاب: ذهب, قراءة: قرأ, كتابة: كتب, معرفة: عرف, رؤية: رأى, شراء: اشترى,
  بيع: باع, فهم: فهم, قول: قال, عيش: عاش, بقاء: بقي, عودة: عاد, سفر: سافر, لعب: لعب, أكل: أكل, شرب: شرب, نوم: نام,
  فتح: فتح, نشر: نشر, قتل: قتل, منع: منع, دعم: دعم, دفع: دفع, جمع: جمع, نقل: نقل, وضع: وضع, رفع: رفع, خفض: خفض,
  حل: حل, جعل: جعل, أخذ: أخذ, ترك: ترك, بحث: بحث, بدء: بدأ, عثور: عثر, حفاظ: حافظ, سماح: سمح, قيام: قام, فوز: فاز,
  هروب: هرب, حماية: حمى, زيادة: زاد, دراسة: درس, صنع: صنع, خلق: خلق, منح: منح, عرض: عرض, كشف: كشف, وقف: أوقف,
  فرض: فرض, سيطرة: سيطر, إيجاد: وجد, إعادة: أعاد, وفاة: توفي, نزع: نزع, طعن: طعن, ركوب: ركب,
  سرقة: سرق, قبض: قبض, إلقاء: ألقى, لقاء: التقى, زيارة: زار, نمو: نما, طلب: طلب, رفض: رفض, حضور: حضر, خسارة: خسر,
  فقدان: فقد, رصد: رصد, حظر: حظر, سحب: سحب, طرح: طرح, عقد: عقد, جلب: جلب, غلق: أغلق, هجوم: هاجم, وقوف: وقف,
  إخبار: أخبر, إبلاغ: أبلغ, تواصل: تواصل, احتفال: احتفل}

# The verbs of a participle. They lend their meaning to one that the dictionary lacks.
participles:
  م12و3: "123"
  1ا23: "123"
  م123: ا123 123
  م1234: ا1234 1234
  م12345: ا12345
irregular_participles: {قائل: قال, مشير: أشار, مضيف: أضاف, مؤكد: أكد, داعي: دعا, مؤدي: أدى, مدعي: ادعى, مفيد: أفاد,
    موضح: أوضح, معرب: أعرب}

verb_affixes:
  # A prefix, a suffix, the features and the cost. Two persons stand where the letters leave both open.
  - ["", "", Aspect=Perf|Gender=Masc|Number=Sing|Person=3, 0]
  - ["", ت, "Aspect=Perf|Gender=Fem|Number=Sing|Person=1,3", 0]
  - ["", نا, Aspect=Perf|Number=Plur|Person=1, 0.5]
  - ["", وا, Aspect=Perf|Gender=Masc|Number=Plur|Person=3, 0]
  - ["", تم, Aspect=Perf|Number=Plur|Person=2, 1]
  - ["", تما, Aspect=Perf|Number=Plur|Person=2, 2]
  - ["", ا, Aspect=Perf|Gender=Masc|Number=Plur|Person=3, 3]
  - ["", تا, Aspect=Perf|Gender=Fem|Number=Plur|Person=3, 3]
  - ["", ن, Aspect=Perf|Gender=Fem|Number=Plur|Person=3, 4]
  - [ي, "", Aspect=Imp|Gender=Masc|Number=Sing|Person=3, 0]
  - [ت, "", "Aspect=Imp|Gender=Fem|Number=Sing|Person=2,3", 0.3]
  - [ن, "", Aspect=Imp|Number=Plur|Person=1, 1]
  - [ا, "", Aspect=Imp|Number=Sing|Person=1, 2]
  - [ي, ون, Aspect=Imp|Gender=Masc|Number=Plur|Person=3, 0]
  - [ي, وا, Aspect=Imp|Gender=Masc|Number=Plur|Person=3, 0]
  - [ي, ان, Aspect=Imp|Gender=Masc|Number=Plur|Person=3, 1.5]
  - [ي, ا, Aspect=Imp|Gender=Masc|Number=Plur|Person=3, 3]
  - [ي, ن, Aspect=Imp|Gender=Fem|Number=Plur|Person=3, 3]
  - [ت, ان, Aspect=Imp|Gender=Fem|Number=Plur|Person=3, 2]
  - [ت, ون, Aspect=Imp|Number=Plur|Person=2, 1]
  - [ت, وا, Aspect=Imp|Number=Plur|Person=2, 1.5]
  - [ت, ين, Aspect=Imp|Gender=Fem|Number=Sing|Person=2, 2]
  - [ت, ي, Aspect=Imp|Gender=Fem|Number=Sing|Person=2, 4]
  - [ا, وا, Aspect=Imp|Mood=Imp|Number=Plur|Person=2, 3]
  - [ا, ي, Aspect=Imp|Mood=Imp|Number=Sing|Person=2, 4]

# From a verb's stem to its lemma: a regular expression, its replacement, the cost and any features.
# A present stem has its start mended and then its end.
present_starts:
  - ["^", "", 0]
  - ["^(?=...?$)", ا, 0.7]
  - ["^(?=.[تطد].{1,2}$|ن.{2,3}$|ت..$|ست.{2,3}$)", ا, 0]
  - ["^(?=..$)", و, 1]
  - ["^ؤ", ا, 0]
present_ends:
  - ["$", "", 0]
  - ["(?<=.)[وي](?=[^اوي]$)", ا, 0.3]
  - ["ي$", ى, 0.3]
  - ["و$", ا, 0.3]
  - ["ى$", ي, 0.5]
  - ["ئ$", ا, 0.3]
  - ["(?<=[^اويى])$", ى, 2]
  - ["(?<=[^اويى])$", ا, 2.5]
  - ["(?<=[^اويى])$", ي, 3]
  - ["(?<=[^اوي])(?=[^اويى]$)", ا, 2]
  - ["يء$", اء, 0]
past_stems:
  - ["$", "", 0]
  - ["(?<=[^اويى])$", ى, 1]
  - ["(?<=[^اويى])$", ا, 1.5]
  - ["(?<=[^اويى])$", ي, 3]
  - ["(?<=[^اوي])(?=[^اويى]$)", ا, 1.5, Person=1]
  - ["ي$", ى, 1, Person=1]
  - ["و$", ا, 1, Person=1]
  - ['(.)\1$', '\1', 0.5, Person=1]
  - ["ئ$", اء, 1, Person=1]
  - ["$", ن, 3]
  - ["ى$", ي, 3]
  - ["(?<=.)ي(?=[^اوي]$)", ا, 2, Voice=Pass]
  - ["(?<=^.)و(?=..$)", ا, 2, Voice=Pass]
  - ["ئ(?=.?$)", ا, 1, Voice=Pass]

# Forms that no rule finds.
irregular_verbs:
  يرى: [رأى, Aspect=Imp|Gender=Masc|Number=Sing|Person=3]
  ير: [رأى, Aspect=Imp|Gender=Masc|Number=Sing|Person=3]
  ترى: [رأى, "Aspect=Imp|Gender=Fem|Number=Sing|Person=2,3"]
  تر: [رأى, "Aspect=Imp|Gender=Fem|Number=Sing|Person=2,3"]
  ارى: [رأى, Aspect=Imp|Number=Sing|Person=1]
  ار: [رأى, Aspect=Imp|Number=Sing|Person=1]
  نرى: [رأى, Aspect=Imp|Number=Plur|Person=1]
  نر: [رأى, Aspect=Imp|Number=Plur|Person=1]
  يرون: [رأى, Aspect=Imp|Gender=Masc|Number=Plur|Person=3]
  يقال: [قال, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  يقام: [أقام, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  تقام: [أقام, Aspect=Imp|Gender=Fem|Number=Sing|Person=3|Voice=Pass]
  يباع: [باع, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  تباع: [باع, Aspect=Imp|Gender=Fem|Number=Sing|Person=3|Voice=Pass]
  يدعى: [دعا, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  تدعى: [دعا, Aspect=Imp|Gender=Fem|Number=Sing|Person=3|Voice=Pass]
  يشار: [أشار, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  يصاب: [أصاب, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  يضاف: [أضاف, Aspect=Imp|Gender=Masc|Number=Sing|Person=3|Voice=Pass]
  يبدو: [بدا, Aspect=Imp|Gender=Masc|Number=Sing|Person=3]
  تبدو: [بدا, "Aspect=Imp|Gender=Fem|Number=Sing|Person=2,3"]
  يبدون: [بدا, Aspect=Imp|Gender=Masc|Number=Plur|Person=3]
  بدت: [بدا, Aspect=Perf|Gender=Fem|Number=Sing|Person=3]
  رأوا: [رأى, Aspect=Perf|Gender=Masc|Number=Plur|Person=3]
  اريد: [أراد, Aspect=Imp|Number=Sing|Person=1]
  كنا: [كان, Aspect=Perf|Number=Plur|Person=1]
  لست: [ليس, Aspect=Perf|Number=Sing|Person=1]
  لسنا: [ليس, Aspect=Perf|Number=Plur|Person=1]
  لستم: [ليس, Aspect=Perf|Number=Plur|Person=2]
  تعال: [أتى, Aspect=Imp|Mood=Imp|Number=Sing|Person=2]
  خذ: [أخذ, Aspect=Imp|Mood=Imp|Number=Sing|Person=2]
  قل: [قال, Aspect=Imp|Mood=Imp|Number=Sing|Person=2]
  ضع: [وضع, Aspect=Imp|Mood=Imp|Number=Sing|Person=2]
  قف: [وقف, Aspect=Imp|Mood=Imp|Number=Sing|Person=2]
  اعط: [أعطى, Aspect=Imp|Mood=Imp|Number=Sing|Person=2]
irregular_plurals: {
  نساء: امرأة, أبناء: ابن, بنات: بنت, آباء: أب, أمهات: أم, إخوة: أخ, أخوات: أخت, أيام: يوم, سنوات: سنة, سنين: سنة,
  أسماء: اسم, أشياء: شيء, مياه: ماء, أراضي: أرض, أراض: أرض, آراء: رأي, آثار: أثر, آمال: أمل, آلام: ألم, آبار: بئر,
  رؤساء: رئيس, أطباء: طبيب, قادة: قائد, جيران: جار, نيران: نار, ليالي: ليلة, أيدي: يد, أشهر: شهر, دول: دولة, أمم: أمة,
  مدن: مدينة, كتب: كتاب, طرق: طريق, سفن: سفينة, صحف: صحيفة, جزر: جزيرة, قوى: قوة, قرى: قرية, سكان: ساكن, طلاب: طالب,
  عمال: عامل, مواد: مادة, أسئلة: سؤال, مسائل: مسألة, رؤوس: رأس, أسابيع: أسبوع, أماكن: مكان, موانئ: ميناء, مبادئ: مبدأ,
  مباني: مبنى, مبان: مبنى, أغاني: أغنية, أغان: أغنية, رجال: رجل, أولاد: ولد, ملوك: ملك, شباب: شاب, شبان: شاب,
  آلهة: إله, أزهار: زهرة, أشجار: شجرة, أوراق: ورقة, أفكار: فكرة, ألعاب: لعبة, مشاكل: مشكلة, شؤون: شأن, ظروف: ظرف,
  حدود: حد, حقوق: حق, أجزاء: جزء, أعداء: عدو, وسائل: وسيلة, دوائر: دائرة, فوائد: فائدة, جوائز: جائزة, قوائم: قائمة,
  سياح: سائح, قطط: قطة, خيول: حصان, صور: صورة, غرف: غرفة, قصص: قصة, أنشطة: نشاط, أسلحة: سلاح, برامج: برنامج,
  مشاريع: مشروع, نواب: نائب, أدلة: دليل, دماء: دم, رياح: ريح, ثياب: ثوب, كراسي: كرسي, أفواه: فم, أنهار: نهر,
  أذون: إذن, أذونات: إذن, آذان: أذن, سيول: سيل, سجائر: سيجارة, تكاليف: تكلفة, أفعال: فعل, بذور: بذرة, أجنة: جنين,
  أورام: ورم, أنسجة: نسيج, منافذ: منفذ, حلفاء: حليف, مساكن: مسكن, فصائل: فصيل, عوائد: عائد, أطراف: طرف, رسوم: رسوم,
  أفراد: فرد, ضحايا: ضحية, مرضى: مريض, قتلى: قتيل, بلدان: بلد, أوامر: أمر, سكك: سكة, شئون: شأن, سادة: سيد, إخوان: أخ,
  أعضاء: عضو, وجوه: وجه, عيون: عين, أسنان: سن, علماء: علماء, جدد: جديد, كبار: كبير, صغار: صغير, قدامى: قديم,
  أجانب: أجنبي, عرب: عربي, يهود: يهودي, روس: روسي, أتراك: تركي, ألمان: ألماني, إنجليز: إنجليزي, رومان: روماني,
  إسبان: إسباني, أكراد: كردي, أفارقة: أفريقي, هنود: هندي, قراء: قارئ, نقاد: ناقد, بدائل: بديل, أنقاض: أنقاض,
  ملاجئ: ملجأ,
  عواصف: عاصفة, قواعد: قاعدة, أهالي: ساكن, شموع: شمعة, دموع: دمعة, سهام: سهم, مشاهير: مشهور, أتباع: تابع, جرحى: جريح,
  أسرى: أسير, ركاب: راكب, ضباط: ضابط, حراس: حارس, زوار: زائر, قضاة: قاضي, أندية: نادي, نشطاء: ناشط, ألغام: لغم,
  أدوية: دواء, مزاعم: زعم, مخاوف: قلق, أنباء: نبأ, وثائق: وثيقة, ضواحي: ضاحية, سيدات: سيدة}
irregular_forms:
  - pos: ADJ
    feats: Gender=Fem
    forms: {
      أخرى: آخر, أولى: أول, كبرى: كبير, صغرى: صغير, عظمى: عظيم, عليا: عالي, يسرى: أيسر, يمنى: أيمن, وسطى: أوسط, قصوى: أقصى,
      حمراء: أحمر, بيضاء: أبيض,
      سوداء: أسود, خضراء: أخضر, زرقاء: أزرق, صفراء: أصفر}
  - pos: ADJ
    feats: Degree=Cmp
    forms: {
      أكبر: كبير, أصغر: صغير, أفضل: جيد, أحسن: جيد, أسوأ: سيء, أهم: مهم, أعلى: عالي, أدنى: منخفض, أقوى: قوي, أطول: طويل,
      أقصر: قصير, أقدم: قديم, أحدث: حديث, أسرع: سريع, أجمل: جميل, أقرب: قريب, أبعد: بعيد, أوسع: واسع, أسهل: سهل, أصعب: صعب,
      أعظم: عظيم, أغلى: غالي, أرخص: رخيص, أغنى: غني, أثقل: ثقيل, أذكى: ذكي, أخطر: خطير, أبرز: بارز, أعمق: عميق}
  # Nouns that lengthen before their owner.
  - {pos: NOUN, feats: Number=Sing, forms: {أبو: أب, أبا: أب, أخو: أخ, أخا: أخ, مرأة: امرأة}}

# The words after which a verb is likely, and those after which it is in the present.
before_a_verb:
  Aspect: [قد, لقد, الذي, التي, الذين, عندما, إذا, بعدما, ماذا, لماذا, من]
  Aspect=Imp: [لم, لن, س, سوف, كي, لكي]

# What it costs to overrule the tagger: by its tag, and then by the reading's part of speech. X is its tag for names.
overruling:
  NOUN: {NOUN: 0, ADJ: 2, PROPN: 1.5, VERB: 8}
  ADJ: {ADJ: 0, NOUN: 3, PROPN: 5, VERB: 8}
  VERB: {VERB: 0, NOUN: 8, ADJ: 8, PROPN: 6}
  AUX: {VERB: 0}
  ADV: {ADV: 0, ADJ: 3, NOUN: 3}
  PROPN: {PROPN: 0}
  X: {PROPN: -3, NOUN: 0, ADJ: 0, VERB: 0}

# Words that take no affixes. Each is "form" or "form=lemma". `tags` are those of the tagger that it needs, if any.
closed:
  - {pos: PRON, feats: PronType=Prs|Number=Sing|Person=1, forms: أنا ي=أنا ني=أنا, tags: [PRON, DET, X]}
  - {pos: PRON, feats: PronType=Prs|Number=Plur|Person=1, forms: نحن نا=نحن}
  - {pos: PRON, feats: PronType=Prs|Number=Sing|Person=2, forms: أنت}
  - {pos: PRON, feats: PronType=Prs|Number=Sing|Person=2, forms: ك=أنت, tags: [PRON]}
  - {pos: PRON, feats: PronType=Prs|Number=Plur|Person=2, forms: أنتم أنتما=أنتم أنتن=أنتم}
  - {pos: PRON, feats: PronType=Prs|Number=Plur|Person=2, forms: كم=أنتم كما=أنتم كن=أنتم, tags: [PRON]}
  - {pos: PRON, feats: PronType=Prs|Gender=Masc|Number=Sing|Person=3, forms: هو ه=هو}
  - {pos: PRON, feats: PronType=Prs|Gender=Fem|Number=Sing|Person=3, forms: هي هى=هي ها=هي}
  - {pos: PRON, feats: PronType=Prs|Number=Plur|Person=3, forms: هم هما=هم هن=هم}
  - {pos: PRON, feats: PronType=Rel, forms: الذي التي=الذي الذى=الذي التى=الذي الذين=الذي اللذان=الذي اللذين=الذي}
  - {pos: PRON, feats: PronType=Rel, forms: اللتان=الذي اللتين=الذي اللاتي=الذي اللواتي=الذي اللائي=الذي}
  - {pos: DET, feats: PronType=Dem, forms: هذا هذه=هذا هذان=هذا هذين=هذا هاتان=هذا هاتين=هذا هؤلاء=هذا}
  - {pos: DET, feats: PronType=Dem, forms: ذلك تلك=ذلك ذاك=ذلك أولئك=ذلك}
  - {pos: PRON, feats: PronType=Int, forms: من ما, tags: [DET, PRON]}
  - {pos: PRON, feats: PronType=Int, forms: ماذا}
  - {pos: ADV, feats: PronType=Int, forms: أين متى كيف لماذا كم}
  - {pos: DET, forms: كل بعض جميع معظم أغلب كافة عدة بضع بضعة=بضع كلا كلتا=كلا أية=أي مختلف=عدة شتى=عدة,
     tags: [NOUN, DET, X]}
  - {pos: DET, forms: أي أى=أي, tags: [NOUN, ADJ, DET, X]}
  - {pos: ADP, forms: علي=على إلي=إلى لدي=لدى, tags: [ADP]}
  - {pos: ADP, forms: في فى=في على إلى عن مع منذ لدى ب حوالي حوالى=حوالي}
  - {pos: ADP, forms: ذو ذوو=ذو ذوي=ذو ذي=ذو}
  - {pos: SCONJ, forms: أن إن=أن لأن إذا لو عندما حينما=عندما بينما بعدما كي لكي=كي حيث إذ ولو=لو كلما طالما}
  - {pos: SCONJ, forms: ل حتى حين فيما, tags: [CCONJ, SCONJ]}
  - {pos: CCONJ, forms: و ف ثم أو لكن بل كما إنما}
  - {pos: CCONJ, forms: أم=أو, tags: [CCONJ]}
  - {pos: PART, forms: لا لم لن هل قد لقد=قد سوف س يا أيها=يا أيتها=يا ال إيا}
  - {pos: PART, forms: ما أ أما, tags: [AUX, PART, CCONJ]}
  - {pos: PART, forms: غير عدم, tags: [NOUN, ADJ, X]}
  - {pos: INTJ, forms: نعم شكرا مرحبا أهلا=مرحبا وداعا عفوا}
  - {pos: ADV,
      forms: الآن جدا أيضا فقط غدا أمس الأمس=أمس البارحة=أمس دائما دوما=دائما أبدا أحيانا معا هنا هناك هنالك=هناك ثمة}
  - {pos: ADV, forms: ربما كذلك=أيضا هكذا لذلك لذا=لذلك تقريبا مؤخرا حاليا فورا مجددا سابقا لاحقا أخيرا قريبا}
  - {pos: ADV, forms: كثيرا قليلا تماما خصوصا غالبا نادرا حقا فعلا=حقا طبعا سنويا يوميا مطلقا=أبدا آنذاك حينئذ=آنذاك}
  - {pos: ADV, forms: لاسيما=خصوصا مجانا جميعا مبكرا باكرا=مبكرا أساسا عموما}
