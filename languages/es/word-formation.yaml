# How to work out a word that the dictionary lacks. Learnt from the wordnet, but for the participles.
word_formation:
  cognates:
    NOUN:
      '-': ['-', -e]
      -a: [-e, '-']
      -ca: [-cs]
      -ción: [-tion]
      -dad: [-ty]
      -do: [-te]
      -dor: [-tor]
      -dora: [-tor]
      -e: ['-']
      -fera: [-phere]
      -fía: [-phy]
      -ga: [-gist]
      -ia: [-y, -e]
      -io: [-y, -e]
      -ión: [-sion]
      -o: [-um, '-', -an, -ian, -e, -ist]
      -r: [-ur]
      -ro: [-er]
      -ulo: [-le]
      -zación: [-sation]
      -án: [-an]
      -és: [-ese]
      -í: [-i]
      -ía: [-y, -hy]
      -ón: [-on]
    VERB:
      -ar: [-e]
      -ear: ['-']
      -icar: [-y]
      -ir: [-e]
      -r: [-te, '-']
      -tar: [-t]
      -tir: [-t]
      -zar: [-se]
    ADJ:
      '-': ['-', -us, -e]
      -a: ['-', -ic]
      -ado: [-ated]
      -cional: [-tional]
      -do: [-te]
      -e: ['-']
      -fico: [-phic]
      -io: [-y]
      -o: ['-', -an, -e, -al, -ian]
      -so: [-us]
      -áfico: [-aphic]
      -és: [-ese]
      -í: [-i]
    ADV:
      -amente: [-ly, -ously, -ely]
      -emente: [-ly, -y]
      -mente: [-ly, -lly]
  derivations:
    ADV:
      ADJ:
        -amente: [-o]
        -mente: ['-']
    ADJ:
      VERB:
        -ado: [-ar]
        -ido: [-er, -ir]
      NOUN:
        -a: [-o]
        -co: [-ca]
        -no: [-na]
        -onal: [-ón]
        -áfico: [-afía]
        -ógico: [-ogía]
    NOUN:
      NOUN:
        '-': [-a]
        -a: ['-', -o]
        -esa: [-és]
        -o: [-a]
        -és: [-esa]
      VERB:
        -ción: [-r, -tar]
        -eo: [-ear]
        -ia: [-iar]
        -io: [-iar]
        -ta: [-tar]
        -te: [-tar]
      ADJ:
        -cia: [-te]
        -idad: ['-', -o]
        -ilidad: [-le]
        -na: [-no]
    VERB:
      NOUN:
        -ear: [-eo]
        -iar: [-io, -ia]
        -lar: [-lo]
        -onar: [-ón]
        -tar: [-ta, -te, -to, -ción]
  compound_links: []
