# Common pronouns, determiners, adverbs and relational particles that the generated table lacks or ranks badly.
# Under X are bound nouns, which differ from the free nouns that are spelt alike. Model-labelled.
english:
  PRON:
    {거기: there/ADV, 귀하: you, 그: he, 그거: it, 그것: it, 그곳: there/ADV, 그녀: she, 그대: you, 그들: they,
     그분: he, 그이: he, 그쪽: there/ADV, 나: I, 내: I, 너: you, 너희: you, 네: you, 누구: who, 누군가: someone,
     당신: you, 무언가: something, 무엇: what, 뭐: what, 뭔가: something, 아무: anyone, 아무것: anything,
     어디: where/ADV, 어딘가: somewhere/ADV, 언제: when/ADV, 여기: here/ADV, 여러분: you, 우리: we, 우리들: we,
     이: this, 이거: this, 이것: this, 이곳: here/ADV, 이들: they, 이분: he, 이쪽: here/ADV, 자기: oneself, 자네: you,
     자신: oneself, 저: I, 저거: that, 저것: that, 저기: there/ADV, 저분: he, 저쪽: there/ADV, 저희: we, 제: I}
  DET:
    {각: each, 그: that, 그런: such, 내: I/PRON, 다른: other/ADJ, 단: only/ADV, 딴: other/ADJ, 매: every, 몇: some,
     몇몇: some, 모든: all, 무슨: what, 본: this, 새: new/ADJ, 수: several, 아무: any, 약: about/ADV, 양: both,
     어느: which, 어떤: some, 여느: any, 여러: several, 옛: old/ADJ, 오랜: long/ADJ, 온: whole/ADJ, 올: this,
     윗: upper/ADJ, 이: this, 이런: such, 저: that, 전: former/ADJ, 총: total/ADJ, 타: other/ADJ, 한: one/NUM,
     헌: old/ADJ, 현: current/ADJ}
  ADV:
    {가까스로: barely, 가까이: nearly, 가끔: sometimes, 가량: about, 각자: each/DET, 간신히: barely, 갓: just,
     강력히: strongly, 거의: [almost, nearly], 게다가: moreover, 결국: eventually, 결코: never, 계속: continuously,
     계속해서: repeatedly, 고스란히: intact/ADJ, 곧: soon, 곧잘: often, 공고히: firmly, 공공연히: openly, 과연: really,
     관계없이: regardless, 괜히: needlessly, 굳게: firmly, 그냥: just, 그다지: very, 그대로: as is, 그래서: so,
     그러고: then, 그러면: then, 그러므로: therefore, 그러자: then, 그럭저럭: somehow, 그런데: however, 그럼: then,
     그렇게: so, 그렇지만: however, 그리: so, 그리고: and/CCONJ, 그리하여: thus, 그만: enough, 그만큼: so, 그저: just,
     그저께: the day before yesterday, 극구: strongly, 극도로: extremely, 금새: soon, 급격히: rapidly, 급속히: rapidly,
     기껏: at most, 긴밀히: closely, 깜짝: suddenly, 꼭: surely, 꽤: quite, 끊임없이: constantly, 끝내: finally,
     나란히: side by side, 날로: daily, 남짓: more than, 내지: or/CCONJ, 너무: [too, so], 너무나: so, 넘: too,
     늦게: late, 다: all/DET, 다분히: largely, 다소간: somewhat, 다시금: again, 다행히: fortunately, 단연: by far,
     단지: [just, only], 당당히: proudly, 당분간: temporarily, 대개: usually, 대거: massively, 대신: instead,
     대체로: generally, 대폭: sharply, 더불어: also, 더욱: more, 더욱더: more, 덜: less, 도: also, 되도록: preferably,
     두루: widely, 따로: separately, 딱: exactly, 딱히: particularly, 때로: sometimes, 때로는: sometimes,
     또는: or/CCONJ, 또다시: again, 또한: also, 마구: wildly, 마음대로: freely, 마저: even, 마치: as if,
     마침내: finally, 막: just, 만: only, 만약: if/SCONJ, 많이: much, 맘껏: freely, 매년: annually, 매달: monthly,
     매월: monthly, 매일: every day, 먼저: first, 멀리: far, 멍하니: blankly, 면밀히: closely, 명확히: clearly,
     모두: all/DET, 몹시: very, 못: not, 무려: as many as, 무사히: safely, 무참히: brutally, 미만: less than,
     및: and/CCONJ, 바로: [right, immediately], 바짝: closely, 밖에: only, 반드시: necessarily, 방금: just,
     벌써: already, 별로: very, 보통: usually, 부디: please, 부쩍: sharply, 분명: clearly, 분명히: clearly,
     불행하게: unfortunately, 불행히: unfortunately, 비로소: finally, 비록: even, 빠르게: quickly, 사실: actually,
     상관없이: regardless, 상당히: considerably, 상세히: in detail, 새로: newly, 새로이: newly, 새삼: again,
     서로: each other/PRON, 선뜻: readily, 섣불리: rashly, 소위: so-called/ADJ, 소중히: dearly, 수없이: countless/ADJ,
     순전히: purely, 쉽게: easily, 스스로: oneself/PRON, 슬그머니: quietly, 슬며시: quietly, 신속히: quickly,
     실은: actually, 실제: actually, 실제로: actually, 심지어: even, 아마: probably, 아마도: probably,
     아무래도: probably, 아무리: however, 아직: [still, yet], 안: not, 안타깝게: sadly, 암튼: anyway, 앞서: earlier,
     약간: slightly, 어김없이: invariably, 어느덧: already, 어떻게: how, 어찌: how, 억지로: forcibly, 언제: when,
     언젠가: someday, 얼마나: how, 엄청: very, 여전히: still, 연신: repeatedly, 연일: daily, 열심히: hard, 오래: long,
     오로지: only, 오직: only, 오히려: rather, 완전: completely, 완전히: completely, 왜: why, 왜냐하면: because/SCONJ,
     우연히: accidentally, 원활히: smoothly, 의외로: surprisingly, 이같이: so, 이따금: occasionally, 이렇게: so,
     이른바: so-called/ADJ, 이리하여: thus, 이만: now, 이미: already, 이상: more than, 이어: then, 이어서: then,
     이전에: previously, 이제: now, 이제껏: so far, 이제야: now, 이하: less than, 일단: once, 일일이: individually,
     일절: at all, 일제히: simultaneously, 일찍: early, 자꾸: repeatedly, 자연히: naturally, 자칫: easily,
     잔뜩: heavily, 잘: well, 잘못: wrongly, 잠시: briefly, 잠자코: silently, 장차: in future, 재차: again,
     저마다: each/DET, 적잖이: considerably, 적절히: properly, 전부: all/DET, 전적으로: entirely, 절대: never,
     점점: increasingly, 점차: gradually, 정기적으로: regularly, 정도: about, 정말: really, 정말로: really,
     정중히: politely, 정확하게: exactly, 제멋대로: arbitrarily, 제일: most, 조금: slightly, 조속히: quickly,
     조심스레: carefully, 조차: even, 좀: a little, 좀더: more, 좀처럼: rarely, 종종: often, 주로: mainly, 즉: namely,
     즉각: immediately, 지극히: extremely, 지금껏: so far, 진실로: truly, 쭉: straight, 차분히: calmly, 참: really,
     천천히: slowly, 최근: recently, 크게: greatly, 특별히: specially, 특히: especially, 틀림없이: certainly,
     틈틈이: occasionally, 필경: probably, 하루빨리: soon, 하마터면: nearly, 하지만: however, 한꺼번에: altogether,
     한껏: fully, 한창: in full swing, 한층: more, 한편: meanwhile, 현재: [now, currently], 혹시나: perhaps,
     확실히: certainly, 활발하게: actively, 활발히: actively, 활짝: wide, 황급히: hastily, 훗날: later, 훨씬: much,
     흔히: often, 힘껏: hard}
  ADP:
    {ㄹ까 봐: lest, 간: between, 곁: beside, 근처: near, 너머: beyond, 대로: as, 대신: instead of, 뒤: behind,
     를 비롯해: including, 를 제외하고: except, 를 중심으로: around, 만큼: as, 밑: under, 바깥: outside, 밖: outside,
     보다: than, 부근: near, 사이: between, 아래: under, 앞: in front of, 없이: without, 에 따라: according to,
     에 따르면: according to, 에 맞서: against, 에 앞서: before, 에 이어: after, 에도 불구하고: despite, 옆: beside,
     와 달리: unlike, 외에: besides, 이전: before, 이후: after, 인근: near, 전: before, 주변: around, 주위: around,
     직전: before, 직후: after, 처럼: like, 하: under, 후: after}
  SCONJ:
    {는 대신: instead of, ㄴ 후: after, 기 전: before}
  SYM:
    {"%": percent/NOUN}
  INTJ:
    {네: yes, 아: ah, 아니: no, 아니요: no, 안녕: hello, 예: yes, 응: yes}
  NUM:
    {몇: some/DET, 수만: thousands/NOUN, 수백: hundred/NOUN, 수백만: million/NOUN, 수십: dozen/NOUN,
     수십억: billion/NOUN, 수천: thousand/NOUN}
  X:
    {달: month, 대: age, 데: place, 도: degree, 리: reason, 바: thing, 법: way, 부: part, 분: minute, 살: year,
     석: seat, 세: year, 수: way, 시: o'clock, 양: manner, 이: person, 자: person, 장: page, 적: time, 점: point,
     줄: way, 차: round, 척: pretense, 터: plan, 편: side, 호: number, 회: time}
