# Function words. A rule in rules.yaml may choose another translation than the first. Model-labelled.
english:
  ADP:
    {de: of, del: of, en: in, a: to, al: to, por: by, con: with, para: for, como: as, entre: between, sobre: "on",
     durante: during, desde: from, hasta: until, según: according to, sin: without, bajo: under, hacia: toward,
     tras: after, ante: before, contra: against, mediante: by means of, excepto: except, salvo: except, vía: via,
     versus: versus, incluido: including, a través de: through, dentro de: within, junto a: next to,
     junto con: together with, después de: after, luego de: after, antes de: before, previo a: before,
     además de: in addition to, aparte de: apart from, debido a: due to, gracias a: thanks to,
     a causa de: because of, por culpa de: because of, a raíz de: because of, cerca de: near, lejos de: far from,
     frente a: in front of, enfrente de: opposite, delante de: in front of, detrás de: behind, debajo de: under,
     por debajo de: below, encima de: on top of, por encima de: above, alrededor de: around, en torno a: around,
     fuera de: outside, a el lado de: next to, al lado de: next to, en medio de: amid, más allá de: beyond,
     pese a: despite, a pesar de: despite, acerca de: about, respecto a: regarding, respecto de: regarding,
     con respecto a: regarding, en cuanto a: as for, en relación con: in relation to, a lo largo de: throughout,
     a partir de: from, a favor de: in favor of, en contra de: against, en lugar de: instead of,
     en vez de: instead of, por medio de: by means of, por parte de: by, de acuerdo con: according to,
     a diferencia de: unlike, en comparación con: compared with, en caso de: in case of, en nombre de: on behalf of,
     a fin de: in order to, con el fin de: in order to, a el igual que: like, al igual que: like, tal como: such as,
     a el cabo de: after, al cabo de: after, a bordo de: aboard}
  SCONJ:
    {que: that, cuando: when, si: if, aunque: although, porque: because, pues: because, como: as, mientras: while,
     según: as, donde: where, si bien: although, ya que: because, puesto que: because, dado que: because,
     debido a que: because, mientras que: while, para que: so that, de modo que: so that, de manera que: so that,
     de forma que: so that, sin que: without, antes de que: before, antes que: before, después de que: after,
     después que: after, hasta que: until, desde que: since, a menos que: unless, a no ser que: unless,
     siempre que: whenever, a medida que: as, pese a que: although, a pesar de que: although, una vez que: once,
     en cuanto: as soon as, como si: as if, tal y como: as, en caso de que: if, por lo que: so}
  CCONJ:
    {y: and, e: and, o: or, u: or, pero: but, mas: but, sino: but, ni: nor, así como: as well as, o bien: or,
     tanto: both, sino que: but}
  AUX:
    {ser: be, estar: be, haber: have, poder: can, deber: must, soler: used to, ir: going to, querer: want}
  DET:
    {el: the, la: the, los: the, las: the, una: a, uno: a, un: a, este: this, ese: that, aquel: that, dicho: that,
     todo: all, otro: other, alguno: some, algún: some, cada: each, cualquiera: any, cualquier: any, cuyo: whose,
     ambos: both, tanto: much, ninguno: "no", ningún: "no", mucho: many, poco: few, varios: several, vario: several,
     bastante: enough, demasiado: too much, tal: such, qué: what, cuánto: how many, más: more, menos: less,
     mismo: same, demás: other, cierto: certain, mi: I, tu: you, su: he, nuestro: we, vuestro: you, mío: I,
     tuyo: you, suyo: he}
  PRON:
    {yo: I, tú: you, usted: you, ustedes: you, él: he, ella: she, ello: it, lo: it, nosotros: we, vosotros: you,
     ellos: they, que: which, cual: which, quien: who, quién: who, qué: what, cuál: which, este: this, esto: this,
     ese: that, eso: that, aquel: that, uno: one, todo: all, otro: other, ambos: both, mucho: many, poco: little,
     nada: nothing, algo: something, alguno: some, nadie: nobody, alguien: someone, ninguno: none, varios: several,
     cualquiera: anyone, donde: where, tanto: much, cada uno: each, lo que: what}
  ADV:
    {potencialmente: potentially, mayoritariamente: mostly, per cápita: per capita, por otro lado: on the other hand,
     por cierto: by the way, no solo: not only, no sólo: not only, en especial: especially, de todas formas: anyway,
     "no": not, sí: "yes", más: more, menos: less, muy: very, mucho: much, poco: little, tan: so, tanto: so,
     también: also, tampoco: either, ya: already, sólo: only, solo: only, después: later, antes: before,
     además: also, así: thus, entonces: then, luego: then, tarde: late, temprano: early, bien: well, mal: badly,
     dentro: inside, fuera: outside, cerca: near, lejos: far, siempre: always, nunca: never, jamás: never,
     cuando: when, cuándo: when, donde: where, dónde: where, cómo: how, como: as, por qué: why, allí: there,
     ahí: there, allá: there, aquí: here, acá: here, hoy: today, ahora: now, mañana: tomorrow, anoche: last night,
     actualmente: currently, todavía: still, aún: still, aun: even, incluso: even, casi: almost, apenas: barely,
     bastante: quite, demasiado: too, quizá: perhaps, quizás: perhaps, asimismo: also, finalmente: finally,
     anteriormente: previously, aproximadamente: approximately, principalmente: mainly, necesariamente: necessarily,
     exactamente: exactly, precisamente: precisely, únicamente: only, ampliamente: widely, altamente: highly,
     antiguamente: formerly, normalmente: normally, realmente: really, totalmente: totally,
     completamente: completely, encima: above, debajo: below, detrás: behind, delante: ahead, adelante: forward,
     atrás: back, arriba: up, abajo: down, justo: just, recién: newly, primero: first, mientras: meanwhile,
     sin embargo: however, no obstante: however, mientras tanto: meanwhile, por supuesto: of course,
     a el menos: at least, al menos: at least, por lo menos: at least, es decir: that is, o sea: that is,
     a lo mejor: maybe, tal vez: maybe, hoy en día: today, por ejemplo: for example, por lo tanto: therefore,
     por tanto: therefore, por eso: therefore, así que: so, de hecho: in fact, en realidad: actually,
     a veces: sometimes, a menudo: often, de nuevo: again, otra vez: again, sobre todo: especially,
     en general: generally, por fin: finally, de repente: suddenly, en cambio: instead, ya no: no longer,
     más tarde: later, en seguida: immediately, por último: finally, de todos modos: anyway,
     cada vez más: increasingly, un poco: a little, por favor: please}
  INTJ:
    {hola: hello, adiós: goodbye, gracias: thanks, sí: "yes", "no": "no"}
