# What each corpus's labels say about the pooled meanings. Where a label lists several, one of them is right.
# A label that is not here teaches nothing.

snacs:
  Agent: agent
  Ancillary: companion
  Approximator: amount
  Beneficiary: beneficiary
  Characteristic: attribute
  Circumstance: circumstance
  ComparisonRef: comparison
  Cost: amount
  Direction: goal path
  Duration: duration
  EndTime: end-time
  Ensemble: companion whole
  Experiencer: experiencer
  Explanation: reason
  Extent: amount
  Force: agent reason
  Frequency: frequency
  Gestalt: possessor whole holder
  Goal: goal
  Identity: attribute
  Instrument: instrument
  Interval: time
  Locus: place
  Manner: manner
  Means: means
  Org: whole other
  OrgMember: possessor other
  Originator: source agent
  PartPortion: attribute
  Path: path
  Possession: attribute
  Possessor: possessor
  Purpose: purpose
  QuantityItem: other whole
  RateUnit: rate
  Recipient: recipient
  SetIteration: rate
  SocialRel: possessor other
  Source: source
  Species: other attribute
  StartTime: start-time
  Stimulus: stimulus
  Stuff: attribute
  Theme: theme
  Time: time
  Topic: topic
  Whole: whole

# VerbNet's roles, which the Parallel Meaning Bank also uses.
verbnet:
  agent: agent
  asset: amount
  attribute: attribute reason
  beneficiary: beneficiary
  cause: agent reason
  causer: agent reason
  co-agent: companion recipient
  co-patient: companion theme goal
  co-theme: companion theme comparison
  colour: attribute result
  consumer: agent
  content: attribute
  context: circumstance
  destination: goal
  duration: duration
  experiencer: experiencer
  extent: amount
  finish: end-time
  frequency: frequency
  goal: goal purpose
  initial-location: source
  initial-state: source
  instrument: instrument
  location: place
  madeof: attribute
  manner: manner
  material: source
  owner: possessor
  partof: whole
  path: path
  patient: theme
  pivot: holder
  product: theme result
  recipient: recipient
  result: result
  source: source
  start: start-time
  stimulus: stimulus
  theme: theme
  time: time
  topic: topic
  trajectory: path
  user: possessor
  value: amount

# PropBank's modifiers (ARGM-TMP).
modifiers:
  ADJ: attribute other
  ADV: condition comparison result other
  CAU: reason
  COM: companion
  DIR: goal source path
  DIS: other
  EXT: amount
  GOL: goal recipient beneficiary
  LOC: place circumstance
  MNR: manner means instrument
  NEG: other
  PRD: attribute result other
  PRP: purpose
  TMP: time duration start-time end-time frequency rate

# The function tags of PropBank's numbered arguments, for those with no VerbNet role.
functions:
  CAU: reason agent stimulus
  COM: companion
  DIR: source goal path
  EXT: amount
  GOL: goal recipient beneficiary
  LOC: place goal
  MNR: manner means instrument
  PAG: agent experiencer holder
  PPT: theme topic stimulus holder
  PRD: attribute result
  PRP: purpose
  SRC: source

# A teacher names one meaning, where a near one would do as well.
taught:
  circumstance: place circumstance
  frequency: time frequency
  goal: goal result recipient
  instrument: means instrument
  means: means instrument
  place: place circumstance
  recipient: goal result recipient
  result: goal result recipient
  stimulus: theme topic stimulus
  theme: theme topic stimulus
  time: time frequency
  topic: theme topic stimulus

# Where a label leaves several meanings open, the phrase's marker (or its lack of one) picks among them.
markers:
  "": time duration frequency manner place other amount agent experiencer holder theme topic stimulus goal recipient beneficiary attribute result
  after: time other
  although: other
  at: time place circumstance goal manner theme stimulus
  before: time place other
  by: means instrument agent experiencer holder stimulus time end-time place path
  for: duration beneficiary purpose reason theme topic stimulus other
  from: source start-time
  if: condition
  in: time duration place circumstance manner goal theme topic
  into: goal result end-time
  on: time place circumstance instrument manner goal theme topic
  per: rate
  since: start-time reason
  though: other
  through: path means end-time duration
  throughout: duration place
  till: end-time
  to: goal recipient result end-time theme topic stimulus other
  unless: condition
  until: end-time
  when: time condition
  while: time other
