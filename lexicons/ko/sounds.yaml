# How Hangul spells foreign words. Model-labelled.
#
# Each sound is one letter. E is ㅐ, V is ㅓ, c is ㅊ, and K, N, P and T are finals. ㅡ only carries a consonant.
# The three lists follow Unicode's order of jamo, with _ for no sound.
initials: g k n d t r m b p s s _ j j c k t p h
vowels: a E ya yE V e yV ye o wa we we yo u wV we wi yu _ i i
finals: _ K K K n n n T l K m l l l P l m P P T T N T T K T P T

# The same jamo in the Revised Romanization, for Korean names.
romanization:
  initials: g kk n d tt r m b pp s ss _ j jj ch k t p h
  vowels: a ae ya yae eo e yeo ye o wa wae oe yo u wo we wi yu eu ui i
  finals: _ k k k n n n t l k m l l l p l m p p t t ng t t k t p t

# The letters for a foreign name that matches no known word.
letters: {E: a, V: u, K: k, N: ng, P: p, T: t, c: ch}

# Syllables that Korean words hardly have.
foreign: "[스즈츠트드크그프브르카-킿티디피베페테데메네세셰제젤헤게웨워윈윌왓쉬슈샤션셜셔블플클틀들]|^[라-맇]"

# A word of three syllables is a person's name if it starts with a surname, and does not end as a place does.
place_endings: 시 구 군 동 읍 면 역 산 강 도
surnames:
  {김: Kim, 이: Lee, 박: Park, 최: Choi, 정: Jung, 강: Kang, 조: Cho, 윤: Yoon, 장: Jang, 임: Lim, 한: Han, 오: Oh,
   서: Seo, 신: Shin, 권: Kwon, 황: Hwang, 안: Ahn, 송: Song, 전: Jeon, 홍: Hong, 유: Yoo, 고: Ko, 문: Moon, 양: Yang,
   손: Son, 배: Bae, 백: Baek, 허: Heo, 남: Nam, 심: Shim, 노: Roh, 하: Ha, 곽: Kwak, 성: Sung, 차: Cha, 주: Joo,
   우: Woo, 구: Koo, 민: Min, 진: Jin, 엄: Eom, 채: Chae, 원: Won, 천: Cheon, 방: Bang, 현: Hyun, 변: Byun, 반: Ban,
   류: Ryu, 리: Ri}

# Latin letters, and the sounds that they may stand for, each with its cost in tenths. ^ and $ are the word's ends,
# C and G are c and g before e, i or y, and A, I and U are the vowels of "gate", "site" and "duck".
spellings:
  "^": _
  "$": _
  a: a E1 V4 ei4 o7 e7 i9 eV9
  A: ei a2 i6 E6
  I: ai i1
  U: V u4 yu7
  e: e i3 V3 _9 E7 ei9
  i: i ai4 V7 y4 e9
  o: o V4 a7 u7 ou6
  u: u V2 yu3 w4 i9 a9 o9 wi9
  y: i y ai4
  e$: _ e3 i7
  es$: s j1
  ed$: d t
  ely: li
  ^e: e i2 E7
  aa: a
  ae: e E ae1 V5 ei4 ai5
  ai: ei ai1 e3 E4 i7 V7
  ay: ei ai3 e4 i7
  air: eV
  are$: eV
  au: o au1 a7 E9
  aw: o
  al: o7
  augh: o V6
  ea: i e2 ei6 V6
  ear: iV V3 eV4 a7
  eau: o yu3
  ee: i e7
  ei: ei ai2 i3 e3
  eigh: ei i2
  eo: eo V5 o4 i7
  eu: yu u3 oi3 we5 _6
  ew: yu u1
  ey: i ei2 ai7
  ia: yV5 V6
  ie: i ai4 e7
  igh: ai
  io: yV5 V6
  ire: aiV iV3 yV3 V6
  oa: o
  oe: o we2 u4
  oo: u o4 V7
  ou: u au1 o3 V3 ou2
  ough: o V2 Vp3 u3 au5
  ow: o au ou1
  ue: u yu1 wi4
  ui: u5 i3 yu6
  ar: a V2 o5
  er: V e7
  ir: V
  or: o V2 oV4
  ore$: oV o2
  our: V2 o2 uV4 awV4
  ur: V
  ure$: V yuV2 uV2
  re$: V3
  le$: l
  r: r V6 _7 l9
  rr: r
  l: l r9
  ^l: r
  ll: l y7
  lm: m2
  b: b P1
  bb: b P1
  mps: ms
  xu: KsyV
  mb$: m
  c: k K c7
  cc: k Kk
  C: s c4 sy5
  cC: Ks c3
  sC: s sy3
  ch: c ci1 k3 K4 sy4 h5 si5
  tch: c ci
  ck: k K
  cq: k
  d: d T3
  dd: d
  dG: j
  dGe: ji
  dt: t T
  f: p h8
  ff: p
  g: g K3
  G: j g2 h6
  Ge$: ji ju4
  gG: g j3
  nG: N4 Ng3
  gg: g K3
  gh: g1 _3
  gn: n3 ny3
  gu: g3
  gue$: g
  h: h _3
  j: j y3 h5 _6
  k: k K
  ^k: g5
  ^t: d5
  tes$: c
  on$: n1
  en$: n1
  in$: n5
  an$: n5
  el$: l2
  al$: l4
  kh: k h2
  kk: k
  ^kn: n
  m: m
  mm: m
  mc: mEK mE2
  n: n N3
  nn: n
  ng: N Ng
  p: p P
  pp: p P
  ph: p
  q: k c6
  que$: k
  s: s j3 sy6
  ss: s sy5
  sch: syu sy1 si2
  sh: sy si syu1 s2 swi2 sw3
  sion: syVn jVn
  t: t T c7
  tt: t T Tt
  th: s t1 d2
  tia: sya syV
  tion: syVn
  ts: c
  ds$: j
  tz: c
  ture$: cV cyV2
  v: b p6
  w: w u2 b4
  wh: hw w1 h4
  ^wr: r
  x: Ks ks2 s5 sy5 Kj4 gj5
  z: j c4 s4
  zh: j
  zz: j c2
