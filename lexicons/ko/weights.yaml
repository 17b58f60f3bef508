# How strongly the embedded parser's tree is corrected. A file of yours may set any of these under `weights`.
weights:
  # A word is linked to the next one if the weight is at least the parser's probability for its own choice.
  # So 1 is always, and 0 is never.
  dating-verb-before-time: 1  # 지난 + 여름
  particle-before-verb: 1  # 학교에 + 가다
  example-before-noun: 1  # 사과 등 + 과일
  degree-before-modifier: 1  # 매우 + 크다
  noun-before-noun: 1  # 학교 + 도서관, where the parser gave the first to a predicate

  # A conjunct is joined to the noun of the next phrase that has the highest sum of these.
  conjunct-of-same-kind: 1  # times the share of their hypernyms that they have in common
  conjunct-with-same-last-syllable: 0.5  # it names a Sino-Korean noun's kind: 해부학, 식물학
  conjunct-of-same-part-of-speech: 0.3
  conjunct-that-parser-chose: 0.4
