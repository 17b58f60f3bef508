# Pronouns, and the function words that may become nodes. One of several words is a single word, with its clitics
# written apart. Model-labelled.
english:
  PRON: {أنا: I, نحن: we, أنت: you, أنتم: you, هو: he, هي: she, هم: they, من: who, ما: what, ماذا: what, الذي: which,
         هذا: this, ذلك: that, لا أحد: nobody, لا شيء: nothing, كل شيء: everything,
         أي شيء: anything, أي شخص: anyone, أي أحد: anyone, شيء ما: something, شيئا ما: something, شخص ما: someone,
         كل شخص: everyone,
         بعض هم البعض: each other, بعض ها البعض: each other}
  DET: {هذا: this, ذلك: that, كل: every, جميع: all, كافة: all, بعض: some, معظم: most, أغلب: most, عدة: several,
      بضع: few,
        كلا: both, أي: any, العديد من: many, الكثير من: many, كثير من: many, القليل من: few, المزيد من: more,
        مزيد من: more, الآلاف من: thousand/NOUN, المئات من: hundred/NOUN, العشرات من: dozen/NOUN}
  SYM: {"%": percent/NOUN, $: dollar/NOUN, €: euro/NOUN, £: pound/NOUN}
  INTJ: {نعم: "yes", لا: "no", شكرا: thanks, مرحبا: hello, وداعا: goodbye, عفوا: sorry, السلام علي كم: hello,
         صباح الخير: good morning}
  PART: {إلا: except, لا: "no", غير: other, عدم: lack/NOUN, لم: not, لن: not, ألا: not, ما: not, قد: may, هل: whether,
         أما: as for}
  ADP: {
    في: in, على: on, إلى: to, من: from, عن: about, مع: with, ب: with, ل: for, ك: as, مثل: like, منذ: since,
    حتى: until, عند: at, لدى: at, بين: between, تحت: under, فوق: above, أمام: in front of, خلف: behind, وراء: behind,
    قرب: near, حول: around, داخل: inside, خارج: outside, ضمن: within, وسط: amid, نحو: toward, تجاه: toward,
    ضد: against, عبر: across, خلال: during, أثناء: during, طوال: throughout, قبل: before, قبيل: before, بعد: after,
    عقب: after, إثر: after, دون: without, بدون: without, بلا: without, رغم: despite, حسب: according to,
    وفق: according to, مقابل: for, سوى: except, إلا: except, حوالي: about, جراء: because of, إزاء: toward,
    حيال: toward, قبالة: off, من قبل: by, على يد: by, ب واسطة: by means of, ب سبب: because of, ب فضل: thanks to,
    نتيجة ل: because of, نظرا ل: because of, من أجل: in order to, ب هدف: in order to, من خلال: by means of,
    عن طريق: by means of,
    ب شأن: about, في ما يتعلق ب: about, فيما يتعلق ب: about, ب النسبة ل: for, ب النسبة إلى: for, وفقا ل: according to,
    طبقا ل: according to, ب حسب: according to, على الرغم من: despite, ب الرغم من: despite,
    ب الإضافة إلى: in addition to, إضافة إلى: in addition to, فضلا عن: in addition to, إلى جانب: beside,
    ب جانب: beside, ب جوار: next to, ب القرب من: near, بدلا من: instead of, ب دون: without, من دون: without,
    ب لا: without, من بين: among, ب استثناء: except, على طول: along, في غضون: within, على مدى: during, ب حلول: by,
    مقارنة ب: than, ب ما في ذلك: including, بما في ذلك: including, ب وصف ه: as, ب اعتبار ه: as, ب مثابة: as,
    عبارة عن: as, ل مدة: for,
    في أعقاب: after, على مدار: during, ب اسم: of, ل صالح: on behalf of, في جميع أنحاء: across, في أنحاء: across,
    على غرار: like,
    نيابة عن: on behalf of, بناء على: based on, بحثا عن: in order to, على متن: aboard, ب رفقة: with, من جانب: by,
    ذو: with,
    ب صفة ه: as, ب صفة ها: as, ب اعتبار ها: as, ب وصف ها: as, ب النظر إلى: given, ب صرف النظر عن: regardless of,
    ب غض النظر عن: regardless of, من حيث: in terms of, وصولا إلى: up to, وصولا ل: up to, بداية من: from, بدءا من: from,
    اعتبارا من: as of, إلى حين: until, ردا على: in response to, استنادا إلى: based on, على خلفية: because of,
    خوفا من: because of, على بعد: at, بعيدا عن: away from, ب عكس: unlike, على عكس: unlike, ب خلاف: unlike,
    خلافا ل: contrary to, ب موجب: under, في ظل: amid, في إطار: within, ب ما في ها: including, بما في ها: including,
    بما في هم: including, من بين هم: including, ب خصوص: about, في ما يخص: about, فيما يخص: about, في مواجهة: against,
    مقارنة مع: compared with, ب المقارنة مع: compared with, ب التعاون مع: together with, ب التزامن مع: during,
    ما بين: between, على أساس: based on, ب استخدام: with, ب قيمة: of, سعيا ل: in order to, حسبما: according to}
  SCONJ: {
    أن: that, لأن: because, إذا: if, لو: if, عندما: when, حين: when, بينما: while, فيما: while, بعدما: after,
    كي: so that, حيث: where, إذ: because, كلما: whenever, طالما: as long as, حتى: until, ل: so that, في حين: while,
    ب حيث: so that, بما أن: because, ب ما أن: because, ب مجرد: once, ما إذا: whether,
    حسبما: according to, مثلما: as, ما لم: unless, ما دام: as long as, حتى لو: although, حتى و لو: although,
    مع أن: although, في حال: if, إذا ما: if, ب شرط: if, حالما: once}
  CCONJ: {و: and, ف: and, أو: or, ثم: then, لكن: but, بل: but, كما: as, إنما: but, إلا أن: but, غير أن: but,
      بيد أن: but}

classes:
  date-marker: [من]
  conjunction: [و, ف, ثم, كما]
  disjunction: [أو]
  contrast: [لكن, بل, إنما, إلا أن, غير أن, بيد أن]
  negation: [لا, لم, لن, ما, ألا]
  quantifier: [كل, جميع, كافة, بعض, معظم, أغلب, عدة, بضع, كلا, أي, العديد من, الكثير من, كثير من, القليل من, المزيد من,
               مزيد من, الآلاف من, المئات من, العشرات من]
  spatial-preposition: [بين, تحت, فوق, أمام, خلف, وراء, قرب, حول, داخل, خارج, ضمن, وسط, إلى جانب, ب جانب, ب جوار,
                        ب القرب من, من بين, على طول, في جميع أنحاء, في أنحاء, على متن]
  temporal-preposition: [في أعقاب, قبل, قبيل, بعد, عقب, إثر, بعدما]
  agent-marker: [من قبل, على يد, ب واسطة]
  month: [يناير, فبراير, مارس, أبريل, مايو, يونيو, يوليو, أغسطس, سبتمبر, أكتوبر, نوفمبر, ديسمبر, كانون الثاني, شباط,
      آذار,
          نيسان, أيار, حزيران, تموز, آب, أيلول, تشرين الأول, تشرين الثاني, كانون الأول, رمضان]
  part-of-a-time: [نهاية, بداية, منتصف, مطلع, أواخر, أوائل]
  two-objects: [أعطى, منح, أهدى, علم, سلم, أخبر, أطعم, باع, اعتبر, عد, سمى, عين, انتخب]
  title: [رئيس, ملك, ملكة, أمير, أميرة, شيخ, دكتور, سيد, سيدة, أستاذ, جنرال, سلطان, إمبراطور, بابا, سفير, وزير,
          قس, سيناتور, لورد, قاضي]
  unit-of-time: [دقيقة, ساعة, يوم, أسبوع, شهر, عام, سنة, عقد, قرن]
  light-noun: [حدوث, وجود, وقوع, عملية]
  # The noun after one of these is the one who does it.
  act-of-its-owner: [وصول, خروج, دخول, عودة, وفاة, سقوط, انهيار, ارتفاع, انخفاض, انتهاء, بدء, حدوث, وقوع, انسحاب, قيام,
                     مرور, ظهور, انتشار, زيادة, نمو, فوز, هجوم, زيارة, تراجع, انفجار, اندلاع]
  harm: [سرق, دمر, أحرق, هدم, قتل, اعتقل, اغتال, خطف, اختطف, نهب, قصف, جرح, أعدم, حظر, ألغى]
  # Verbs that never have an object, so a noun after one is its subject.
  intransitive: [تأخر, ذهب, جاء, أتى, عاد, رجع, سافر, مشى, ركض, طار, جلس, وقف, نام, استيقظ, عاش, سكن, مات, توفي, سقط,
      هرب,
      ضحك,
                 بكى, ظهر, اختفى, حدث, ارتفع, انخفض, تراجع, نما, استمر, انتهى, انفجر, انتقل, نجح, فشل, تطور, تغير,
                 اندلع]
  # Verbs that need an object, so that without one they are passive. What these do is done to things,
  needs-a-thing: [بنى, شيد, أنشأ, أسس, افتتح, عقد, أقام, أجرى, نشر, أصدر, طبع, ترجم, كتب, اكتشف, اخترع, صمم, صنع,
      أنتج, استخدم,
                  استعمل, دمر, هدم, أحرق, أغلق, باع, سرق, نقل, أرسل, عرض, سجل, نفذ, طبق, فرض, ألغى, أجل, اتخذ, خصص, وزع,
                  قسم, حدد, قدر, وصف, صنف, رمم, أضاف, أزال, استبدل, حظر, طرح, زرع, رسم, وضع, بث, أطلق, نظم, أعلن, كسر]
  # and these to people.
  needs-a-person: [قتل, اعتقل, انتخب, عين, جرح, اغتال, هزم, سجن, أجبر, دفن, أعدم, طرد, توج, اتهم, عاقب, رشح, اختار, لقب]
  # Verbs whose clause with أن has their own subject, unless it names another.
  control-verb: [أراد, حاول, قرر, استطاع, تمكن, أحب, ود, رغب, فضل, رفض, بدأ, واصل, استمر, نوى, سعى, اضطر, نسي, خطط, أمل]
  # Nouns that have no indefinite article in English.
  mass-noun: [ماء, حليب, شاي, قهوة, خبز, لحم, طعام, مال, أرز, سكر, ملح, نفط, ذهب, وقت, عمل, حب, سلام, دعم, مساعدة]
  # Verbs that take their object with a preposition.
  with-ala: [حصل, عثر, اعتمد, وافق, اتفق, أثر, ركز, حافظ, سيطر, استولى, احتوى, اشتمل, قبض, تغلب, أصر, شدد, أكد, رد,
    أجاب, تعرف, علق, قضى, ساعد, صوت, وقع, اطلع, دل, نص, أشرف, أقدم, حكم, اعترض, عمل, أبقى, هيمن, استحوذ, أثنى, أطلع,
    انطبق]
  with-bi: [شعر, أحس, آمن, اعترف, احتفل, استمتع, تمتع, احتفظ, اهتم, اتصل, التقى, قام, فاز, رحب, سمح, طالب, وعد, تعلق,
    ارتبط, حلم, أمسك, وثق, أحاط, التحق, تسبب, التزم, تحكم, حظي, صرح, أفاد, علم, مر, تنبأ, أمر, أشاد, ندد, ضحى, اعتنى,
    استعان, تبرع, أطاح, هدد, اصطدم, أدلى, اكتفى, تمسك, تعهد, أقر, أوصى, لحق, تحرش]
  with-ila: [نظر, استمع, احتاج, أشار, سعى, هدف, انضم, انتمى, افتقر, استند, توصل, تطرق, دعا, لجأ, تطلع]
  with-an: [بحث, تحدث, تكلم, دافع, أعرب, عبر, كشف, أعلن, تخلى, أسفر, سأل, أجاب, كتب, سمع, توقف, أبلغ, تنازل, أفرج,
    امتنع, اعتذر]
  with-fi: [شارك, ساهم, أسهم, فكر, رغب, نجح, فشل, تسبب, تحكم, شك, وثق, حقق, استثمر, نظر, شكك, بدأ, انخرط, تدخل, أخفق]
  with-min: [عانى, خاف, خشي, تكون, تألف, اقترب, استفاد, تزوج, حذر, انتهى, تخلص, نجا, سخر, اشتكى, تحقق, تأكد, عزز, خفف,
    قلل, زاد, حد]
  with-li: [تعرض, خضع, استجاب, احتاج, استمع, خطط, استعد, تصدى, روج]
  with-maa: [تعامل]
