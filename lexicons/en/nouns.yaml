# Corrections to the classes and the order of common nouns' senses. Model-labelled.
words:
  # Institutions and things that also name where one is.
  - pos: NOUN
    is_a: [place]
    lemma:
      [school, college, university, church, bank, market, club, country, nation, world, court, hospital, prison,
       jail, beach, sky, floor, bed, kitchen, downtown, neighborhood, neighbourhood, community, campus, gym]
  - pos: NOUN
    is_a: [event]
    lemma: [meeting, conference, class, lesson, session, dinner, lunch, breakfast, supper, concert, election]
  - {lemma: quarter, pos: NOUN, is_a: [time, period]}
  - {lemma: [moment, instant], pos: NOUN, is_a: [period]}
  - {lemma: [rope, glue, soap, towel, cloth, sponge, chalk], pos: NOUN, is_a: instrument}

  # Senses that lead today, though not in WordNet's counts.
  - count: 100
    sense:
      ["queen%1:18:00::", "president%1:18:00::", "capital%1:15:00::", "market%1:06:01::", "world%1:17:00::",
       "plant%1:03:00::", "country%1:15:00::", "address%1:15:00::", "cell%1:03:00::", "price%1:21:00::",
       "club%1:14:00::"]

  # Plurals and spellings that WordNet lacks.
  - {lemma: goods, pos: NOUN, restriction: icl>commodity>thing}
  - {lemma: media, pos: NOUN, restriction: icl>mass medium>thing}
  - {lemma: social media, pos: NOUN, restriction: icl>medium>thing}

  # WordNet lacks the usual sense of these.
  - {lemma: tweet, pos: NOUN, restriction: icl>message>thing}
  - {lemma: app, pos: NOUN, restriction: icl>program>thing}
  - {lemma: smartphone, pos: NOUN, restriction: icl>telephone>thing}
  - {lemma: [policymaker, funder, fundraiser], pos: NOUN, is_a: person}
  - {lemma: air strike, pos: NOUN, restriction: icl>attack>thing, is_a: event}
  - {lemma: blog post, pos: NOUN, restriction: icl>article>thing, is_a: communication}
  - {lemma: legal aid, pos: NOUN, restriction: icl>assistance>thing, is_a: act}
  - {lemma: cell line, pos: NOUN, restriction: icl>culture>thing}
  - {lemma: injury time, pos: NOUN, restriction: icl>time period>thing, is_a: [time, period]}
  - {lemma: bullet point, pos: NOUN, restriction: icl>item>thing, is_a: communication}
  - {lemma: [search bar, menu bar, address bar], pos: NOUN, restriction: icl>display>thing}
