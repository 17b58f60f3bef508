rules:
  - id: my-untranslated
    doc: A word with no translation keeps its own headword.
    when: {word: {untranslated: yes}}
    then: word.@untranslated
    examples: မောင်ကျော်ဇေယျသည် ဆန်ကို ဝယ်သည်။ => မောင်ကျော်ဇေယျ.@untranslated
