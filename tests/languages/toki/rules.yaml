rules:
  - id: lon
    doc: The preposition lon names a place.
    when: {marker: lon}
    then: plc(head, dependent)
