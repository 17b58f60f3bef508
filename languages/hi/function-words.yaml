# Function words. A rule in rules.yaml may choose another translation than the first. Model-labelled.
english:
  ADP:
    {जैसेकि: such as, का: of, के: of, की: of, में: in, से: from, को: to, ने: by, पर: "on", तक: until, द्वारा: by,
     वाला: of, सहित: including, समेत: including, बिना: without, जैसा: like, जैसे: like, प्रति: per,
     संबंधी: regarding, लिए: for, साथ: with, बाद: after, पहले: before, बीच: between, के लिए: for, के लिये: for,
     के साथ: with, के साथ साथ: along with, के बारे में: about, बारे में: about, के बाद: after, के बाद से: since,
     के बीच: between, के प्रति: toward, से पहले: before, के पहले: before, से पूर्व: before, के पास: near,
     के निकट: near, के करीब: near, के नजदीक: near, के रूप में: as, के तौर पर: as, के अनुसार: according to,
     के मुताबिक: according to, की तरह: like, के समान: like, के द्वारा: by, की वजह से: because of,
     के कारण: because of, के चलते: because of, की बजाय: instead of, के बजाय: instead of, की जगह: instead of,
     की अपेक्षा: than, की तुलना में: than, के मुकाबले: than, से लेकर: from, के तहत: under, के अंतर्गत: under,
     के अधीन: under, के बिना: without, के बगैर: without, में से: of, पर से: from, के खिलाफ: against,
     के खिलाफ़: against, के विरुद्ध: against, के नीचे: under, के ऊपर: above, के पीछे: behind, के सामने: in front of,
     के आगे: ahead of, के अंदर: inside, के भीतर: within, के बाहर: outside, से बाहर: outside, के संबंध में: regarding,
     को लेकर: about, के आधार पर: based on, के जरिए: through, के जरिये: through, के ज़रिए: through,
     के माध्यम से: through, के आसपास: around, के चारों ओर: around, की ओर: toward, की तरफ: toward,
     की ओर से: on behalf of, की तरफ से: on behalf of, के बावजूद: despite, के दौरान: during, के पक्ष में: in favor of,
     के अलावा: besides, के अतिरिक्त: besides, को छोड़कर: except, के विपरीत: unlike, के पार: across, जैसे कि: such as}
  SCONJ:
    {कि: that, जब: when, यदि: if, अगर: if, हालांकि: although, हालाँकि: although, यद्यपि: although, चाहे: whether,
     क्योंकि: because, चूंकि: because, चूँकि: because, जबकि: while, जहाँ: where, जहां: where, ताकि: so that,
     मानो: as if, जैसे: as, जब तक: until, जैसे ही: as soon as, भले ही: although}
  CCONJ:
    {और: and, एवं: and, तथा: and, व: and, या: or, अथवा: or, लेकिन: but, परंतु: but, परन्तु: but, किंतु: but,
     किन्तु: but, मगर: but, बल्कि: but}
  AUX:
    {है: be, था: be, होना: be, हो: be, रहना: be, रह: be, जाना: be, जा: be, सकना: can, सक: can, पाना: can,
     चाहिए: should, पड़ना: have to, चुकना: have, चुक: have}
  PART:
    {नहीं: not, न: not, ना: not, मत: not, भी: also, ही: only, श्री: Mr., श्रीमान: Mr., श्रीमती: Mrs., सुश्री: Ms.,
     डॉ: Dr.}
  DET:
    {एक: a, यह: this, वह: that, कोई: any, कई: many, अनेक: many, बहुत: many, ज्यादा: more, ज़्यादा: more, अधिक: more,
     कम: less, थोड़ा: little, कुछ: some, ऐसा: such, कुल: total, प्रत्येक: each, हर: every, सारा: all, सभी: all,
     सब: all, दोनों: both, ज्यादातर: most, अधिकतर: most, अधिकांश: most, काफी: enough, पूरा: whole, अन्य: other,
     और: more, जो: which, कौन: which, कितना: how many, इतना: so, प्रति: per, उसी: same, इसी: same}
  PRON:
    {उन्होंने: they, उनका: they, उनके: they, उनकी: they, उन्हें: they, उनमें: they, उनसे: they, इनका: they,
     इनके: they, इनकी: they, इन्हें: they, इनमें: they, मैं: I, हम: we, तू: you, तुम: you, आप: you, वह: he, वे: they,
     यह: it, ये: these, जो: which, क्या: what, कौन: who, कोई: someone, कुछ: something, ऐसा: so, सब: all, क्यों: why,
     कैसे: how, कहाँ: where, कब: when, जहाँ: where, खुद: self, स्वयं: self, अपना: own}
  ADV:
    {शुरू में: initially, अब: now, अभी: now, तब: then, फिर: then, आज: today, कल: [yesterday, tomorrow], यहाँ: here,
     यहां: here, वहाँ: there, वहां: there, हमेशा: always, सदैव: always, कभी: ever, कभी-कभी: sometimes, अक्सर: often,
     पहले: [first, before], बाद: later, जल्द: soon, जल्दी: quickly, तुरंत: immediately, शायद: perhaps,
     संभवतः: probably, बहुत: very, काफी: quite, अधिक: more, ज्यादा: more, ज़्यादा: more, कम: less, सबसे: most,
     केवल: only, सिर्फ: only, सिर्फ़: only, मात्र: only, महज: only, लगभग: about, करीब: about, इसलिए: therefore,
     अतः: therefore, हालांकि: however, दोबारा: again, पुनः: again, वापस: back, आगे: ahead, पीछे: behind, ऊपर: up,
     नीचे: down, बाहर: outside, अंदर: inside, दूर: far, धीरे: slowly, अचानक: suddenly, लगातार: continuously,
     बिल्कुल: completely, वाकई: really, दरअसल: actually, आखिरकार: finally, अंततः: finally, आमतौर: usually,
     खासकर: especially, विशेषकर: especially, सीधे: directly, बेहद: extremely, अत्यंत: extremely, जरूर: certainly,
     क्यों: why, कैसे: how, फिर से: again, कम से कम: at least, एक साथ: together, वास्तव में: actually,
     हाल ही में: recently, हाल में: recently, बाद में: later, अंत में: finally, आम तौर पर: usually,
     विशेष रूप से: especially, मुख्य रूप से: mainly, मूल रूप से: originally, पूरी तरह से: completely,
     पूरी तरह: completely, निश्चित रूप से: certainly, स्पष्ट रूप से: clearly, तेजी से: quickly, आसानी से: easily,
     उदाहरण के लिए: for example, फिर भी: still, अभी भी: still, अब भी: still, कभी नहीं: never, पहले से: already,
     पहले ही: already, कृपया: please}
