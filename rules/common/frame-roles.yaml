# What a role labeller and a bilingual lexicon add, for every language that has them. The table is model-labelled.
features:
  role: {of: link, doc: "The FrameNet element that a labeller gave the dependent, such as Goal."}
  role_relation: {of: link, doc: The UNL relation that the role stands for.}
  evokes: {doc: "The FrameNet frame that a labeller gave the word, such as Self_motion."}
  causative: {doc: The verb is in the causative voice., values: [yes, no]}
  untranslated: {doc: The word has no English translation., values: [yes, no]}

rules:
  - id: role-relation
    doc: The one table from FrameNet elements to UNL relations. A language's rules may weigh it against a marker.
    step: function-words
    when: {role: $elements}
    then: set(link, role_relation=$relation)
    table:
      - relation: agt
        elements: [Agent, Self_mover, Speaker, Communicator, Creator, Producer, Author, Donor, Buyer, Seller, Cook,
                   Ingestor, Perceiver_agentive, Assailant, Killer, Perpetrator, Helper, Sender, Driver, Traveler,
                   Authorities, Authority, Employer, Teacher, Student, Actor, Performer, Protagonist, Judge, Leader,
                   Interlocutor_1, Party_1, Partner_1, Participant_1, Side_1, Sleeper, Wearer, Builder, Reader]
      - relation: aoj
        elements: [Experiencer, Cognizer, Perceiver_passive, Owner, Entity, Figure, Resident]
      - relation: obj
        elements: [Theme, Patient, Undergoer, Item, Message, Content, Topic, Phenomenon, Stimulus, Goods, Product,
                   Created_entity, Text, Ingestibles, Food, Produced_food, Victim, Evaluee, Suspect, Possession,
                   Sought_entity, Information, Activity, Event, Process, Effect, Action, Decision, Clothing,
                   Determinant]
      - relation: gol
        elements: [Recipient, Addressee, Audience, Result, Final_state, Final_category, Final_quality, Final_value,
                   Value_2, Final_situation, Category, Role, Position, Name, New]
      - {relation: src, elements: [Initial_state, Initial_category, Initial_value, Value_1, Old, Origin, Material]}
      - {relation: ben, elements: [Beneficiary, Benefited_party]}
      - relation: ptn
        elements: [Co_participant, Co-participant, Cotheme, Interlocutor_2, Party_2, Partner_2, Participant_2, Side_2,
                   Co_resident, Companion]
      - {relation: ins, elements: [Instrument, Weapon, Tool, Heating_instrument, Container, Body_part]}
      - {relation: met, elements: [Means, Method, Medium, Vehicle, Mode_of_transportation, Language]}
      - {relation: man, elements: [Manner, Degree, Speed, Depictive, Frequency, Difference]}
      - {relation: pur, elements: [Purpose, Imposed_purpose, Purpose_of_recipient, Use]}
      - {relation: rsn, elements: [Reason, Explanation, Cause, Charges]}
      - {relation: con, elements: [Condition, Concessive]}
      - {relation: plc, elements: [Place, Location, Area, Ground, Location_of_protagonist]}
      - {relation: plf, elements: [Source]}
      - {relation: plt, elements: [Goal, Direction, Destination]}
      - {relation: via, elements: [Path]}
      - {relation: scn, elements: [Circumstances, Domain, Field, Situation, Occasion]}
      - {relation: tim, elements: [Time]}
      - {relation: dur, elements: [Duration, Period, Duration_of_state, Time_length]}
      - {relation: bas, elements: [Standard, Standard_item]}
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 north north NOUN NN _ 1 dep _ Role=Direction
          => plt(go, north)

  - id: frame-role
    doc: Where no rule of the language decides, an oblique has the relation of its role.
    when: {function: [ADJUNCT, OBL, DEP], role_relation: $relation}
    then: $relation(head, dependent)
    table: [{relation: obj}, {relation: gol}, {relation: src}, {relation: ben}, {relation: ptn}, {relation: ins},
            {relation: met}, {relation: man}, {relation: pur}, {relation: rsn}, {relation: con}, {relation: plc},
            {relation: plf}, {relation: plt}, {relation: via}, {relation: scn}, {relation: tim}, {relation: dur},
            {relation: bas}, {relation: agt}, {relation: aoj}]
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 north north NOUN NN _ 1 dep _ Role=Direction
          => plt(go, north)
