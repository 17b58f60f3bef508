# How text is cut into sentences, and how morphemes become function words.

# Regular expressions, in which spaces and line ends do not count.
sentences:
  end: |
    (?: (?<=[^\W\da-zA-Z]|[)%"”’']) \. | [?!。？！] ) [.?!…]* ["”’')」』]* (?=\s+\S)
  # No sentence ends inside one. Typists mix straight and curly marks, and an excerpt may lack the opening one.
  quotation: |
    ["“] [^"“”]{0,600} ["”] | 「 [^「」]{0,600} 」 | ^ [^"“”]{1,600} ” (?=\s*이?라?고\s)
  # A particle, or a clause that says who spoke, keeps a quotation in its sentence.
  goes_on: |
    \s+ (?: 이?라[고는며] | 하[고는며] | 고 ) \s
    | (?<=["”’']) \s+ (?: [^\s"“”.]+ (?<!다고|라고|자고|냐고) \s+ ){1,10}
      (?: (?:말|설명|이야기|대답|답|주장|강조|언급|회상|경고)(?:했|하였|한) | 덧붙였 | 덧붙인 | 물었 | 전했 | 밝혔 | 외쳤 | 소리쳤 )
      (?:습니)? 다 \b

# Words that the tagger is too ready to cut up.
favoured: [어제/MAG, 그동안/NNG]

# Particles and endings that are spelt by the sound before them, each with the one spelling that rules see.
# A leading 으 is dropped from all.
spellings:
  {은/JX: 는, ㄴ/JX: 는, 이/JKS: 가, 이/JKC: 가, 을/JKO: 를, ㄹ/JKO: 를, 과/JKB: 와, 과/JC: 와, 이랑/JKB: 랑,
   이랑/JC: 랑, 이나/JX: 나, 이나/JC: 나, 이라고/JKQ: 라고, 이란/JX: 란, 이라도/JX: 라도, 아/JKV: 야, 습니다/EF: ㅂ니다,
   습니까/EF: ㅂ니까, 읍시다/EF: ㅂ시다, 을게요/EF: ㄹ게요, 을게/EF: ㄹ게, 을까/EF: ㄹ까, 을까요/EF: ㄹ까요, 을래/EF: ㄹ래,
   을래요/EF: ㄹ래요, 은가/EF: ㄴ가, 은가요/EF: ㄴ가요, 은데/EC: ㄴ데, 을지/EC: ㄹ지, 은지/EC: ㄴ지, 을수록/EC: ㄹ수록,
   는다면/EC: ㄴ다면, 는다며/EC: ㄴ다며, 은/ETM: ㄴ, 을/ETM: ㄹ, 음/ETN: ㅁ, 는다/EF: ㄴ다, 는다고/EC: ㄴ다고}

# The part of speech of a word by its last morpheme's tag, if it is no noun.
parts_of_speech:
  {VV: VERB, VX: VERB, XSV: VERB, VA: ADJ, XSA: ADJ, VCN: ADJ, NNP: PROPN, SH: PROPN, NP: PRON, SN: NUM, NR: NUM,
   W_SERIAL: NUM, MM: DET, MAG: ADV, MAJ: ADV, XSM: ADV, IC: INTJ, SW: SYM,
   SF: PUNCT, SP: PUNCT, SS: PUNCT, SSO: PUNCT, SSC: PUNCT, SE: PUNCT, SO: PUNCT}

# The label of a particle or ending that no pattern has, if it is not "case".
labels:
  {JC: cc, JX: "aux:focus", EP: aux, EF: "aux:final", EC: mark, ETM: "mark:adnominal", ETN: "aux:nominal", VCP: cop,
   XSN: "aux:suffix", Z_CODA: aux}

# Runs of morphemes that act as one function word, by its label and lemma. The longest match wins.
# A morpheme is FORM, /TAG or FORM/TAG, with | between choices; a tag stands for all that begin with it.
# One that ends in ? may be missing. The lemma * is the first morpheme and the verb of the last.
patterns:
  case:
    에 대해: [에 대하|관하 어|어서|ㄴ, 를 둘러싸 ㄴ|고, 와|에 관련 하|되 어|어서|ㄴ]
    를 위해: [를 위하 어|어서|ㄴ]
    를 통해: [를 통하 어|어서|ㄴ, 를 바탕|기반|토대|근거 로, 에 기초|근거|기반 하 어|ㄴ]
    에 의해: [에 의하 어|어서|ㄴ]
    에 따르면: [에 따르|의하 면]
    에 따라: [에 따르 어|어서|ㄴ, 에 따라|따라서]
    에 비해: [에 비하 어|어서|면]
    에 걸쳐: [에 걸치 어|어서|ㄴ]
    에도 불구하고: [에 도 불구 하 고, 에 도 불구하 고]
    때문에: [때문/NN 에, 로 인하 어|어서|ㄴ, 의? 덕분|덕택|탓 에|로]
    동안: [간/NNB? 동안/NN 에?, 내내/MAG, 만/NNB 에, 간/XSN]
    와: [와|하고|랑/J 함께|같이, 와/J 더불 어, 하고/JKB, 랑/JKB, 와/JKB 의]
    처럼: [와/J 같/VA ㄴ, 와/J 마찬가지 로, 같/VA ㄴ, 같이/JKB]
    없이: [없이/MAG]
    부터: [부터/J, 에서|서|로 부터, 로부터, 에서부터, 서부터, 이래/NN]
    의 경우: [의 경우/NN 에?]
    에게서: [에게서|한테서, 에게|한테 서|로부터|부터, 에게|한테 로 부터]
    까지: [에? 까지/J, 에 이르 기 까지]
    를 따라: [를 따르 어|어서]
    를 거쳐: [를 거치 어|어서, 를 경유 하 어|어서]
    를 향해: [를 향하 어|어서]
    에 맞서: [에 맞서 어|어서|ㄴ, 에 대항 하 어|어서]
    를 제외하고: [를 제외 하 고|면|ㄴ, 를 제외하 고|면|ㄴ]
    와 달리: [와 는? 달리]
    마다: [마다/J, 당/XSN]
    에게: [에게|한테|께/J|더러|보고/J 로?, 에게로, 를 대상|상대 로, 로 하여금]
    에서: [서/JKB, 에서 의, 에 있 어서]
    에: [에 의/JKG]
    에다: [에 다|다가/J, 에다|에다가]
    로: [로 의/JKG]
    로서: [로서 의/JKG]
    가: [께서/J]
    를 비롯해: [를 비롯|포함 하 어|어서|ㄴ, 를 비롯하|포함하 어|어서|ㄴ]
    중: [중|도중/NNB 에|에서?, 가운데 에서?]
    에 앞서: [에 앞서 어|어서, 에 앞서/MAG]
    에 이어: [에 잇 어, 에 이어]
    대신: [대신/NN 에?]
    를 중심으로: [를 중심 로]
    외에: [외|이외/NN 에]
  cc:
    와: ["&", 하고/JC, 랑/JC, 며/JC, 이며/JC, 및/MA, 와/JC, 뿐 만? 아니 라]
    또는: [또는|혹은|아니면/MA, 나/JC]
  cop:
    아니다: [가|는|도/J? 아니/VCN]
  mark:
    기 위해: [기 위하 어|어서|ㄴ]
    기 때문에: [기|ㄴ 때문 에?, 는 바람|통 에, ㄴ|는 탓|덕분|까닭 에|로]
    ㄹ 때: [ㄹ 때|적/NN 에?, 는|ㄴ 순간/NN 에?]
    ㄴ 후: [ㄴ 후|뒤|다음|이후|직후|끝|결과/NN 에?, 고 나 ㄴ 후|뒤 에?, 고 나 서|어서, 고서|자마자/EC]
    기 전: [기 전/NN 에?]
    는 동안: [는 동안|사이|도중|와중|가운데/NN 에?, 는 중 에, 는 과정|상황 에서]
    면서: [ㅁ 에 따르 어]
    면: [는 한/NNG, ㄹ|는|ㄴ 경우/NN 에?]
    지만: [/EF 만, 는|ㄴ 데 반하|비하 어, ㅁ 에 도 불구 하 고, ㅁ 에 도 불구하 고, 는|ㄴ 반면/NN 에?]
    듯이: [/ETM 대로|만큼/NNB, /ETM 것 처럼, /ETM 듯이]
    며: [는|ㄴ 등|한편/N]
    ㄴ 이래: [ㄴ 이래/NN 로?]
    기로: [기 로]
    ㄴ 줄: [ㄴ|는 줄/NNB 로|를|는?]
    ㄹ까 봐: [ㄹ까 보 어|어서]
    어도: [ㅁ 에 도, 는데|ㄴ데 도, 다고|ㄴ다고|라고 하 어도|더라도]
    ㄴ 채: [ㄴ 채/NN 로?]
    ㄹ 때까지: [ㄹ 때/NN 까지]
    ㅁ으로써: [ㅁ 로써]
    ㄹ 뿐 아니라: [ㄹ 뿐 만? 아니 라]
    는 대신: [/ETM 대신/NN 에?]
    는 데: [는 데/NNB 에?]
    것으로: [는|다는|ㄴ다는|라는 것/NNB 로]
    ㄴ 것으로: [ㄴ|던 것/NNB 로]
    ㄹ 것으로: [ㄹ 것/NNB 로]
  mark:adnominal:
    다는: [다는|ㄴ다는|는다는|라는|이라는|자는|냐는/ETM]
    는: [는 등/NNB 의]
  aux:nominal:
    ㄴ 것: [ㄴ|던 것|거/NNB]
    ㄹ 것: [ㄹ 것|거/NNB]
    것: [/ETM 것|거/NNB, 다는|ㄴ다는|라는 점|사실/NN]
    는지: [는지|ㄴ지|ㄹ지/E, ㄹ 지/NNB]
  aux:suffix:
    등: [등|등등|따위/NNB]
  aux:
    ㄹ 수 있다: [ㄹ 수|줄 가|를|는? 있|알]
    ㄹ 수 없다: [ㄹ 수|줄 /JKS|/JKO|는|도? 없|모르]
    ㄹ 리가 없다: [ㄹ 리 /J? 없]
    ㄹ 뻔하다: [ㄹ 뻔 하, ㄹ 뻔하]
    척하다: [/ETM 척|체 하, /ETM 척하|체하]
    ㄹ 뿐이다: [ㄹ 뿐|따름 이/VCP]
    ㄹ 만하다: [ㄹ 만 하, ㄹ 만하]
    어야 하다: [지 않 면 안 되, 지 않 ㄹ 수 /J? 없, 어야|어야만 만? 하|되, ㄹ 수 밖에 없]
    ㄹ 것이다: [ㄹ 것|거|예정|전망 이/VCP]
    ㄴ 것이다: [ㄴ|던 것|거 이/VCP, ㄴ 바 가? 있, ㄴ 셈|상태 이/VCP]
    는 것이다: [는|다는|ㄴ다는|라는 것|거 이/VCP, 는|ㄴ 편|상황|실정 이/VCP]
    기 때문이다: [기 때문 이/VCP]
    것 같다: [/ETM 것|거 같, /ETM 듯 하|싶, /ETM 듯하, /ETM 듯/NNB, /ETM 모양 이/VCP]
    ㄹ지도 모르다: [ㄹ지 도? 모르, ㄹ지도 모르, ㄹ 지 도? 모르, ㄹ 수 도 있]
    ㄹ 필요가 있다: [ㄹ 필요 /J? 있]
    ㄹ 필요가 없다: [ㄹ 필요 /J? 없, 지 않 어도 되]
    어 보이다: [어|게 보이]
    ㄴ 적이 있다: [ㄴ 적 /J? 있]
    ㄴ 적이 없다: [ㄴ 적 /J? 없]
    지 않다: [지|진 /J? 않|아니하]
    지 못하다: [지 /J? 못하, 지 /J? 못 하]
    지 말다: [지 /J? 말|마]
    면 안 되다: [면|어서 는? 안 되, 면|어서 는? 안되]
    어도 되다: [어도 되|좋|괜찮]
    고 있다: [고 /J? 있|계시, 는? 중 이/VCP]
    어 있다: [어 있|계시]
    고 싶다: [고 /J? 싶, 고 싶 어 하, 고 싶어하]
    게 되다: [게 되]
    게 하다: [게 하|만들, 도록 하]
    려고 하다: [려고|려|고자 하, ㄹ 생각|작정|계획 이/VCP, 기 로 하]
    곤 하다: [곤 하, 고 는 하]
    기도 하다: [기 도|는|만 하]
    "*": [/EC /JX? /VX]
