# Conjuncts, and what stands beside a sentence.
rules:
  - id: denied-conjuncts
    doc: '"Neither A nor B" and "no A or B" deny both.'
    when:
      function: EARLIER
      marker_class: disjunction
      head: {neg: yes}
      any: [{marker: nor}, {dependent: {neg: yes}, head: {lacks: NEG}}]
    then: and(head, dependent)
    examples: Neither Tom nor Anna came. => and(Anna, Tom)

  - id: phrases-in-a-row
    doc: Phrases with no conjunction between them are a list too.
    when:
      function: PARATAXIS
      marker_class: {not: disjunction}
      dependent: {clause: no, enclosed: none}
      any: [{dependent: {has: CASE}}, {marker_class: [conjunction, contrast]}]
    then: and(dependent, head)
    examples: It is a tale of love, of war. => and(war, love)

  - id: list-marker
    when: {function: VOC, label: item}
    then: shd(head, dependent)
    examples: 3. Stir the sauce. => shd(stir, 3)

  - id: aside
    doc: A clause that is thrown in before or within another holds beside it.
    when: {function: PARATAXIS, side: before, dependent: {enclosed: {not: parentheses}}}
    then: and(head, dependent)
    examples:
      - conllu: |
          1 Look look VERB VB _ 3 parataxis _ _
          2 it it PRON PRP _ 3 nsubj _ _
          3 works work VERB VBZ _ 0 root _ _
          => and(work, look)

  - id: clause-beside-noun
    doc: '"The guests - most of them children - sang"'
    when: {function: PARATAXIS, head: {clause: no}, dependent: {clause: yes, enclosed: {not: parentheses}}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Guests guest NOUN NNS _ 4 nsubj _ _
          2 most most ADJ JJS _ 3 nsubj _ _
          3 young young ADJ JJ _ 1 parataxis _ _
          4 sang sing VERB VBD _ 0 root _ _
          => mod(guest, [young])
