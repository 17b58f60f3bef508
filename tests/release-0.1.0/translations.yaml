english:
  NOUN: {학교: academy, 은행: "bank%1:14:00::"}   # a lemma, or one sense as `unlgen lookup bank` shows it
  ADJ: {필요하다: need/VERB}                     # an English word of another part of speech
