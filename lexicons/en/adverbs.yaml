# The classes of common adverbs, which WordNet's definitions show only in part. Model-labelled.
words:
  - pos: ADV
    is_a: [time, -place, -degree, -manner]
    lemma:
      [now, then, today, tomorrow, yesterday, tonight, soon, later, earlier, late, early, already, recently, lately,
       currently, presently, previously, formerly, immediately, eventually, finally, initially, originally, shortly,
       afterwards, afterward, beforehand, meanwhile, nowadays, ago, always, never, ever, often, sometimes, usually,
       seldom, rarely, frequently, occasionally, daily, weekly, monthly, yearly, annually, forever, overnight,
       someday, sometime, anytime, anymore, subsequently, again, still]
  - pos: ADV
    is_a: [place, -time, -degree, -manner]
    lemma:
      [here, there, home, abroad, overseas, everywhere, somewhere, anywhere, nowhere, elsewhere, upstairs,
       downstairs, indoors, outdoors, inside, outside, nearby, downtown, ashore, underground, worldwide,
       nationwide, locally, online, north, south, east, west]
  - pos: ADV
    is_a: [degree, -time, -place, -manner]
    lemma:
      [very, too, so, quite, rather, pretty, fairly, extremely, really, highly, totally, completely, entirely,
       absolutely, utterly, fully, almost, nearly, barely, hardly, scarcely, slightly, somewhat, enough, much, more,
       most, less, least, greatly, relatively, partly, largely, incredibly]
  - pos: ADV
    is_a: [manner, -time, -place, -degree]
    lemma: [well, badly, fast, quickly, slowly, hard, together, alone, aloud, suddenly, easily, directly]
  - pos: ADV
    is_a: [-time, -place, -degree, -manner]
    lemma:
      [not, also, only, just, even, however, therefore, thus, perhaps, maybe, probably, possibly, actually, anyway,
       instead, otherwise, indeed, certainly, definitely]
