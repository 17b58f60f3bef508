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
     강력히: strongly, 게다가: moreover, 결국: eventually, 결코: never, 계속: continuously, 곧잘: often, 굳게: firmly,
     그냥: just, 그다지: very, 그래서: so, 그러면: then, 그러므로: therefore, 그러자: then, 그런데: however,
     그럼: then, 그렇게: so, 그렇지만: however, 그리고: and/CCONJ, 그리하여: thus, 그만큼: so,
     그저께: the day before yesterday, 극도로: extremely, 금새: soon, 급속히: rapidly, 긴밀히: closely, 깜짝: suddenly,
     꼭: surely, 꽤: quite, 끝내: finally, 나란히: side by side, 날로: daily, 남짓: more than, 내지: or/CCONJ,
     너무나: so, 넘: too, 다: all/DET, 다시금: again, 단지: only, 당분간: temporarily, 대개: usually, 대거: massively,
     대체로: generally, 대폭: sharply, 더욱: more, 더욱더: more, 덜: less, 도: also, 두루: widely, 따로: separately,
     딱: exactly, 또는: or/CCONJ, 또다시: again, 마저: even, 마치: as if, 마침내: finally, 만: only, 만약: if/SCONJ,
     많이: much, 매년: annually, 매달: monthly, 매월: monthly, 매일: every day, 먼저: first, 멀리: far,
     면밀히: closely, 명확히: clearly, 모두: all/DET, 못: not, 무려: as many as, 무사히: safely, 미만: less than,
     및: and/CCONJ, 바로: immediately, 밖에: only, 방금: just, 벌써: already, 별로: very, 보통: usually, 부디: please,
     분명: clearly, 분명히: clearly, 비록: even, 빠르게: quickly, 사실: actually, 상관없이: regardless,
     상당히: considerably, 상세히: in detail, 새로: newly, 새로이: newly, 서로: each other/PRON, 소위: so-called/ADJ,
     순전히: purely, 쉽게: easily, 스스로: oneself/PRON, 슬며시: quietly, 신속히: quickly, 실제: actually,
     실제로: actually, 심지어: even, 아마: probably, 아마도: probably, 아무리: however, 안: not, 앞서: earlier,
     약간: slightly, 어느덧: already, 어떻게: how, 억지로: forcibly, 언제: when, 언젠가: someday, 얼마나: how,
     엄청: very, 열심히: hard, 오래: long, 오직: only, 오히려: rather, 완전: completely, 왜: why,
     왜냐하면: because/SCONJ, 원활히: smoothly, 이같이: so, 이렇게: so, 이른바: so-called/ADJ, 이리하여: thus,
     이만: now, 이미: already, 이상: more than, 이어: then, 이제야: now, 이하: less than, 일단: once,
     일제히: simultaneously, 일찍: early, 자연히: naturally, 잘: well, 잘못: wrongly, 잠시: briefly, 재차: again,
     저마다: each/DET, 적절히: properly, 전부: all/DET, 절대: never, 정기적으로: regularly, 정도: about,
     정확하게: exactly, 제일: most, 조금: slightly, 조속히: quickly, 조차: even, 좀: a little, 좀더: more, 종종: often,
     주로: mainly, 즉: namely, 즉각: immediately, 지극히: extremely, 진실로: truly, 차분히: calmly, 참: really,
     천천히: slowly, 최근: recently, 크게: greatly, 특히: especially, 한층: more, 한편: meanwhile, 현재: currently,
     혹시나: perhaps, 확실히: certainly, 활발하게: actively, 활발히: actively, 황급히: hastily, 훗날: later,
     훨씬: much, 흔히: often}
  ADP:
    {간: between, 곁: beside, 근처: near, 너머: beyond, 대로: as, 대신: instead of, 뒤: behind, 를 비롯해: including,
     를 제외하고: except, 를 중심으로: around, 만큼: as, 밑: under, 바깥: outside, 밖: outside, 보다: than, 부근: near,
     사이: between, 아래: under, 앞: in front of, 없이: without, 에 따라: according to, 에 따르면: according to,
     에 맞서: against, 에 앞서: before, 에 이어: after, 에도 불구하고: despite, 옆: beside, 와 달리: unlike,
     외에: besides, 이전: before, 이후: after, 인근: near, 전: before, 주변: around, 주위: around, 직전: before,
     직후: after, 처럼: like, 하: under, 후: after}
  SCONJ:
    {ㄴ 후: after, 기 전: before}
  SYM:
    {"%": percent/NOUN}
  INTJ:
    {네: yes, 아: ah, 아니: no, 아니요: no, 안녕: hello, 예: yes, 응: yes}
  NUM:
    {몇: some/DET, 수만: thousands/NOUN, 수백: hundred/NOUN, 수백만: million/NOUN, 수십: dozen/NOUN,
     수십억: billion/NOUN, 수천: thousand/NOUN}
  X:
    {달: month, 대: age, 데: place, 도: degree, 리: reason, 바: thing, 법: way, 부: part, 분: minute, 석: seat,
     세: year, 수: way, 시: o'clock, 양: manner, 이: person, 자: person, 장: page, 적: time, 점: point, 줄: way,
     차: round, 척: pretense, 터: plan, 편: side, 호: number, 회: time}
