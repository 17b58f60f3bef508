# What tells languages apart, so that text in the wrong one is refused. A language that is not here is not checked.

# Each script goes by the first word of its letters names in Unicode. The first of its languages is the one that a
# message suggests. `word` is the usual number of letters in a word, where no spaces show it.
scripts:
  LATIN:
    languages: >-
      en es fr de pt it nl sv da no nb nn fi et pl cs sk sl hr bs sr ro hu tr id ms vi ca gl eu ga gd cy br is fo lt
      lv mt sq af la eo tl sw yo wo ha so uz az kk ku
  CYRILLIC: {languages: ru uk bg sr be mk kk ky mn tg tt uz bs}
  GREEK: {languages: el grc}
  ARABIC: {languages: ar fa ur ps ug sd ku ms}
  HEBREW: {languages: he yi}
  DEVANAGARI: {languages: hi mr ne sa bho}
  BENGALI: {languages: bn as}
  GURMUKHI: {languages: pa}
  GUJARATI: {languages: gu}
  ORIYA: {languages: "or"}
  TAMIL: {languages: ta}
  TELUGU: {languages: te}
  KANNADA: {languages: kn}
  MALAYALAM: {languages: ml}
  SINHALA: {languages: si}
  ARMENIAN: {languages: hy}
  GEORGIAN: {languages: ka}
  ETHIOPIC: {languages: am ti}
  HANGUL: {languages: ko}
  CJK: {languages: zh ja ko yue lzh, name: Chinese, word: 2}
  HIRAGANA: {languages: ja, name: Japanese, word: 2}
  KATAKANA: {languages: ja, name: Japanese, word: 4}
  THAI: {languages: th, word: 4}
  LAO: {languages: lo, word: 4}
  KHMER: {languages: km, word: 5}
  MYANMAR: {languages: my, word: 5}
  TIBETAN: {languages: bo dz}

# The commonest words of languages that share a script.
common_words:
  en:
    name: English
    words: >-
      the of and to a in is that it for was on with as i you he she we they be are at by this have from or not but
      an had has were his her their will would can my your there been which what do if so me no all about when who
  es:
    name: Spanish
    words: >-
      de la que el en y a los se del las un por con no una su para es al lo como más pero sus le ya o este fue ha sí
      porque esta son entre está cuando muy sin sobre también me hasta hay donde desde todo nos
  fr:
    name: French
    words: >-
      de la le et les des en un du une que est pour qui dans a par plus pas au sur ne se ce il sont avec ou son mais
      nous vous elle ils je aux cette été comme ont sa ses tout était leur on à l d qu n c très
  de:
    name: German
    words: >-
      der die und in den von zu das mit sich des auf für ist im dem nicht ein eine als auch es an werden aus er hat
      dass sie nach wird bei einer um am sind noch wie einem über einen so zum war haben nur oder aber ich wir wurde
      sehr
  pt:
    name: Portuguese
    words: >-
      de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao ele das tem à seu sua
      ou ser quando muito há nos já está eu também pelo pela até isso ela são
  it:
    name: Italian
    words: >-
      di e il la che in a per un è del non con una le i si da al della sono come più dei nel alla ma ha gli anche lo
      delle se o questo nella ci mi era tra suo sua molto l
  nl:
    name: Dutch
    words: >-
      de van het een en in is dat op te zijn voor met die niet aan er om ook als dan maar bij of uit nog door naar
      heeft hij ze ik we wordt was werd worden deze dit over tot geen
  ca:
    name: Catalan
    words: >-
      de la i el que a en per les els del un una amb no es al és més com va ha dels però seva seu aquest aquesta
      també són molt fins quan perquè hi ho l d
  ro:
    name: Romanian
    words: >-
      de și în a la cu o din pe care nu un să este se mai pentru că au al ca fost sunt lui dar sau prin fi ce după
      acest această foarte când şi
  sv:
    name: Swedish
    words: >-
      och i att det som en på är av för med till den har de inte om ett han men var jag sig från vi så kan man när
      hon också efter eller mycket
  da:
    name: Danish
    words: >-
      og i at det er en til på af for med den de har som ikke der et han var jeg om men sig fra vi så kan hun også
      efter eller meget blev være
  "no":
    name: Norwegian
    words: >-
      og i å det er en til på av for med den de har som ikke at et han var jeg om men seg fra vi så kan hun også
      etter eller mye ble være
  fi:
    name: Finnish
    words: >-
      ja on ei että oli se hän mutta ovat kun myös tai ole sen niin kuin joka jos nyt vain mukaan hänen jo ollut
      sekä tämä voi mitä minä kanssa jälkeen vielä olla
  pl:
    name: Polish
    words: >-
      w i z na się nie do to że jest o jak a po co ale od za przez dla tak są czy jego tym już tylko był może który
      które oraz przy ich bardzo
  cs:
    name: Czech
    words: >-
      a se v na je že s z o do to i ve k pro za by ale po jako jsou od tak jeho které který byl jsem také při jen
      nebo už až bylo jak
  hr:
    name: Croatian
    words: >-
      i je u se na da za su od a s o ne koji će iz što kao to sa ili ali bi nije koje koja do samo biti bio kako
      nakon još sam
  hu:
    name: Hungarian
    words: >-
      a az és hogy nem is egy meg de volt csak már el még ez van ki mint vagy azt be kell majd fel után szerint
      pedig sem ha most amely között
  tr:
    name: Turkish
    words: >-
      bir ve bu da de için ile çok olarak daha en gibi o ne ama sonra kadar olan var her ise ki değil ben mi ya diye
      yok olduğu ancak göre önce
  id:
    name: Indonesian
    words: >-
      yang dan di ini dengan untuk dari itu tidak dalam pada akan ke juga adalah oleh ada saya mereka karena bisa
      atau sebagai telah sudah dia kami kita lebih tersebut
  vi:
    name: Vietnamese
    words: >-
      và của là có không được trong một các cho những người với đã này để khi đến cũng tôi về như ở từ sẽ thì ra đó
      nhiều rất
  tl:
    name: Tagalog
    words: >-
      ang ng sa na mga at ay si ni ko siya hindi ito para may ako kung niya mo isang lang din nang kay sila naman pa
      po
  sw:
    name: Swahili
    words: >-
      na ya wa kwa katika ni za la kuwa cha kwamba hiyo huo kama lakini hii pia baada yake wake kutoka hata sana ili
      vya au
  ar:
    name: Arabic
    words: >-
      في من على أن إلى عن التي الذي مع هذا هذه ما لا كان بعد أو بين قد لم كل ذلك إن هو هي كانت خلال حتى كما ان الى و
  fa:
    name: Persian
    words: >-
      و در به از که این را با است برای آن یک خود تا کرد بر هم نیز شده شد می ها های او ما اما بود باید دارد کند من
  ur:
    name: Urdu
    words: >-
      کے میں کی ہے اور سے کا کو نے اس پر کہ ہیں بھی کر یہ ایک نہیں ان کیا تو وہ تھا ہو لیے گیا
  ru:
    name: Russian
    words: >-
      и в не на что с по он как а к это из но за от я о у его для она они все так же был было только или уже бы мы
  uk:
    name: Ukrainian
    words: >-
      і в не на що з у та до він як а це за від я про його для вона вони але й був було є або вже ми які який із
      також
  bg:
    name: Bulgarian
    words: >-
      и в не на да се за от е с че по са ще като това си до но той към които който при или беше през има след
  hi:
    name: Hindi
    words: >-
      के में की है और से का को ने पर कि हैं भी एक यह नहीं इस लिए था कर ही तो हो किया गया थे वह
  mr:
    name: Marathi
    words: >-
      आणि आहे या व हे की तर ते आहेत होते मी तो ही त्या नाही पण होता केले हा आता एक म्हणून त्यांनी काही असे
