# What the build needs to know about WordNet and English. Synsets are named lemma.pos.number.

# A noun is in a coarse class if it is under a synset of `under`, or in the lexicographer `file`, and under none
# of `except`.
coarse_classes:
  person: {under: [person.n.01, people.n.01], file: 18, implies: [animate, concrete]}
  animate: {under: [person.n.01, people.n.01, animal.n.01, spiritual_being.n.01, imaginary_being.n.01], file: 18}
  organization: {under: [social_group.n.01]}
  time:
    under: [time_period.n.01, time_unit.n.01, time_interval.n.01, point_in_time.n.01, clock_time.n.01,
            time.n.01, time.n.03, time.n.05]
  period:
    under: [time_period.n.01, time_unit.n.01, time_interval.n.01, time.n.03, time.n.05]
    except: [day_of_the_week.n.01, gregorian_calendar_month.n.01, holiday.n.02, date.n.01, tomorrow.n.01,
             today.n.02, yesterday.n.01, birthday.n.01, anniversary.n.01, past.n.01, future.n.01, present.n.01]
    implies: [time]
  place:
    under: [location.n.01, structure.n.01, geological_formation.n.01, body_of_water.n.01, dry_land.n.01,
            facility.n.01, way.n.06, celestial_body.n.01, forest.n.01, real_property.n.01]
    implies: [concrete]
  instrument:
    under: [device.n.01, implement.n.01, equipment.n.01, cutlery.n.02, weaponry.n.01]
    implies: [concrete, artifact, instrumentality]
  vehicle: {under: [conveyance.n.03], implies: [concrete, artifact, instrumentality, conveyance]}
  event: {under: [event.n.01, natural_process.n.01, atmospheric_phenomenon.n.01], implies: [abstract]}
  concrete: {under: [physical_entity.n.01], except: [process.n.06]}
  abstract: {under: [abstraction.n.06, process.n.06], except: [matter.n.03, object.n.01, causal_agent.n.01]}

# A name under one of these is (iof>kind), however finely WordNet divides the kind.
name_kinds:
  city.n.01: city
  country.n.02: country
  american_state.n.01: state
  river.n.01: river

# The last word of a name that says what it is: "Stanford University".
name_heads:
  organization:
    [academy, agency, airlines, airways, association, authority, bank, board, bureau, club, co, co., college,
     commission, committee, company, corp, corp., corporation, council, department, federation, foundation,
     group, inc, inc., institute, league, llc, ltd, ltd., ministry, organisation, organization, party, school,
     society, union, university]
  itself:
    [airport, avenue, bay, beach, boulevard, bridge, canal, castle, cathedral, city, county, desert, district,
     hospital, hotel, island, lake, library, mountain, museum, ocean, palace, province, restaurant, river,
     road, sea, square, stadium, station, street, theater, theatre, tower, valley]

# The lexicographer files of verbs, from number 29.
verb_files:
  [body, change, cognition, communication, competition, consumption, contact, creation, emotion, motion,
   perception, possession, social, stative, weather]

# WordNet's verb frames, by number.
wordnet_frames:
  V-SUBJ: [1, 2, 3, 23]
  V-SUBJ-OBL: [4, 12, 13, 22, 27]
  V-SUBJ-OBJ: [8, 9, 10, 11]
  V-SUBJ-OBJ-OBJTH: [14]
  V-SUBJ-OBJ-OBL: [15, 16, 17, 18, 19, 20, 21, 30, 31]
  V-SUBJ-COMP: [26, 29, 34]
  V-SUBJ-XCOMP: [6, 7, 28, 32, 33, 35]
  V-SUBJ-OBJ-XCOMP: [5, 24, 25]
inanimate_frames: [1, 3, 4, 5, 6, 10, 11, 12, 23, 34, 35]
frame_prepositions: {12: to, 13: on, 15: to, 16: from, 17: with, 18: of, 19: on, 27: to, 30: into, 31: with}

# How a verb's definition opens.
definitions:
  do: '(cause|make|put|bring|give|render|arouse|fill|provide|treat|perform|engage)\b'
  be: '(be(?! (engaged|active|employed|in charge|on the|unfaithful))|have(?! (sex|as a guest|a meal))|feel|perceive|
       know|lack|contain|exist|possess|hold the)\b'
  occur: '(become|undergo|suffer|lose|fail|happen|occur|cease to|get (?!rid|to|the|a |on|off|into|hold|out)|grow|
          come (to pass|into|about|to be|to an end|apart|off|up|upon)|fall|die|turn (into|red|pale|sour)|receive)\b'

# How an adverb's definition shows its class. The first match counts.
adverbs:
  degree: '\b(degree|extent|intensifiers?|intensives?|extremely|completely)\b'
  manner: '\b(manner|way|fashion)\b'
  time: '\b(time|times|day|night|week|month|year|moment|future|past|period|hour|occasions?)\b'
  place: '\b(place|places|location|position|direction|distance|side|toward|towards)\b'

particles:
  [about, across, ahead, along, apart, around, aside, away, back, behind, by, down, forth, forward, in, off, on,
   out, over, round, through, together, under, up]

# The relation of a governed preposition, by its VerbNet role or PropBank function tag.
# A pair that is not here is an adjunct, or too doubtful to list.
governed:
  about: {obj: [topic, theme, stimulus, PPT]}
  after: {obj: [theme, PPT]}
  against: {obj: [theme, topic, patient, PPT], ptn: [co-agent, COM]}
  as: {gol: [attribute, result, PRD]}
  at: {obj: [stimulus, theme, patient, PPT]}
  for: {obj: [theme, stimulus, topic, PPT]}
  from: {src: [source, material, initial_state, co-patient, co-theme, DIR, VSP]}
  in: {obj: [stimulus, topic, theme, PPT]}
  into: {gol: [result, product, PRD], obj: [theme, stimulus, PPT]}
  of: {obj: [topic, theme, stimulus, PPT]}
  on: {obj: [topic, theme, stimulus, PPT]}
  over: {obj: [topic, stimulus]}
  to: {gol: [recipient, destination, goal, result, co-patient, co-theme, experiencer, GOL, PRD],
       obj: [theme, topic, stimulus, PPT]}
  upon: {obj: [topic, theme, stimulus, PPT]}
  with: {ptn: [co-agent, COM], cob: [co-patient, co-theme], obj: [theme, stimulus, topic, PPT]}
# These also mark places, times and beneficiaries, so they need more evidence.
free_prepositions: [after, at, for, in, on, over]
# One sighting of these is enough.
topical_prepositions: [about, upon]

# What a verb's relation becomes on a noun derived from it.
noun_relations: {about: mod, of: mod, on: mod, upon: mod, from: frm, to: to}

# Words of a definition that cannot tell one sense from another.
stop_words:
  [a, about, an, and, another, any, are, as, at, be, been, being, by, can, cause, certain, e, eg, esp, especially,
   etc, for, from, g, has, have, having, if, in, into, is, it, its, make, not, of, often, on, one, or, other, out,
   pertaining, related, relating, s, so, some, somebody, someone, something, such, that, the, their, them, this,
   to, typically, up, used, usually, very, was, when, where, which, who, whose, with, you, your]

# A compound is one node if it is no kind of its last word. These lexicographer files hold animals, foods and plants,
files_of_species: [5, 13, 20]
# and these the things that are named for what is done with them: artifacts, foods, places and substances.
files_of_things: [6, 13, 15, 27]
# WordNet files compounds in these words far from the words themselves, though their meanings add up.
plain_heads:
  [area, boy, company, community, fish, flower, food, girl, juice, level, man, material, meat, member, place, policy,
   price, problem, product, project, rate, service, system, theory, time, tree, water, white, woman]
