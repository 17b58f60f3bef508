# Meanings that a model gives a phrase, but that its marker or its head rules out.
step: repairs
rules:
  - id: meaning-against-the-marker
    doc: Where a model gives a marker a meaning that it never has, the lexicon decides.
    when: {function: [ADJUNCT, OBL], marker: $marker, meaning: $meaning}
    then: set(link, meaning=none)
    table:
      - {marker: [as, with, to, into, for, by, in, at, on], meaning: source}
      - {marker: [with, by, from, of], meaning: [goal, result]}
      - {marker: from, meaning: [recipient, attribute, circumstance, manner, purpose, place,
                                                    instrument, means]}
      - {marker: [to, into], meaning: [place, instrument, means, reason, start-time]}
      - {marker: [in, at, as, from, by], meaning: [beneficiary, companion]}
      - {marker: for, meaning: [companion, instrument, means, manner, place, path]}
      - {marker: as, meaning: [goal, recipient, place, purpose, instrument, means, path]}
      - {marker: [at, on, in], meaning: comparison}
    examples:
      - conllu: |
          1 Trips trip NOUN NNS _ 0 root _ _
          2 to to ADP IN _ 3 case _ _
          3 Rome Rome PROPN NNP _ 1 nmod _ Meaning=place
          => to(trip, Rome)

  - id: meaning-against-the-kind
    doc: A distance is no duration, and a part of the body or a building is no abstract setting.
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: $meaning
      dependent: {is_a: $kind, not: {is_a: [time, event, organization]}}
    then: set(link, meaning=place)
    table:
      - {marker: over, meaning: duration, kind: [distance, linear_unit]}
      - {marker: [in, within, between], meaning: circumstance, kind: [internal_organ, boundary, housing, enclosure]}
    examples:
      - conllu: |
          1 Grow grow VERB VB _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 kidneys kidney NOUN NNS _ 1 obl _ Meaning=circumstance
          => plc(grow, kidney)

  - id: meaning-against-the-head
    doc: Nothing goes "in" or "on" anything unless the head is a verb that moves or changes it.
    when:
      function: [ADJUNCT, OBL]
      marker: [in, on, at, upon]
      meaning: [goal, result, recipient]
      head: {not: {pos: VERB, is_a: [motion, contact, change, possession, competition, communication, creation]}}
      governed: {not: gol}
    then: set(link, meaning=none)
    examples:
      - conllu: |
          1 Use use VERB VB _ 0 root _ _
          2 it it PRON PRP _ 1 obj _ _
          3 in in ADP IN _ 4 case _ _
          4 Rome Rome PROPN NNP _ 1 obl _ Meaning=goal
          => plc(use, Rome)
