# How an English word becomes one of another part of speech, for translations that the dictionary has only as that
# other one. Under the wanted part of speech stands the given one, then its ending and those to try in its place.
ADV:
  ADJ: {-y: [-ily], -le: [-ly], -ic: [-ically], -ll: [-lly], -ue: [-uly], "-": [-ly, "-"]}
VERB:
  NOUN:
    {-ication: [-y], -ation: [-ate, -e, "-"], -ision: [-ide, -ise], -usion: [-ude, -use], -ption: [-be, -pt, -e],
     -uction: [-uce, -uct], -ission: [-it], -ition: [-e, "-"], -ion: ["-", -e], -ment: ["-"], -ance: ["-", -e],
     -ence: ["-", -e], -al: [-e, "-"], -ing: [-e, "-"], -ure: ["-", -e], -ery: [-er], -th: ["-"], "-": ["-"]}
  ADJ: {-ied: [-y], -ed: [-e, "-"], -ing: [-e, "-"], "-": ["-"]}
NOUN:
  VERB:
    {-ify: [-ification], -ate: [-ation], -ide: [-ision], -ude: [-usion], -uce: [-uction], -e: [-ation, -ion],
     "-": [-ment, -ion, -ation, "-", -ing]}
  ADJ: {-ble: [-bility], -ent: [-ence], -ant: [-ance], -y: [-iness], -e: [-ity], "-": [-ity, -ness]}
ADJ:
  VERB: {-e: [-ed], -y: [-ied], "-": [-ed]}
  NOUN: {-y: [-ic, -ical, -al], -ics: [-ical, -ic], -e: [-al], "-": [-al, -ic]}
  ADV: {-ly: ["-"], "-": ["-"]}
