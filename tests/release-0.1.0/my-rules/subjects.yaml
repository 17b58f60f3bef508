rules:
  - id: subject-by-animacy
    doc: The subject's relation depends on its animacy and the verb's type.
    when:
      function: SUBJ
      head: {pos: VERB, verb_type: $type, subject: $subject}
    then: $relation(head, dependent)
    table:
      - {subject: animate, type: do, relation: agt}
      - {subject: animate, type: [occur, be], relation: aoj}
      - {subject: inanimate, type: [do, be], relation: aoj}
      - {subject: inanimate, type: occur, relation: obj}
    examples:
      - The farmer broke the window. => agt(break, farmer)
      - The storm destroyed the barn. => aoj(destroy, storm)
      - The farmer died. => aoj(die, farmer)
      - The ice melted. => obj(melt, ice)
