# Function words. A rule in rules.yaml may choose another translation than the first. Model-labelled.
english:
  ADP:
    {à cause: because of, en raison: because of, suivant: according to, de: of, dont: including, du: of, à: to,
     au: to, aux: to, en: in, dans: in, par: by, pour: for, sur: "on", avec: with, entre: between, comme: as,
     depuis: since, sous: under, après: after, avant: before, vers: toward, envers: toward, contre: against,
     selon: according to, jusque: until, durant: during, pendant: during, sans: without, chez: at, parmi: among,
     devant: in front of, derrière: behind, dès: from, malgré: despite, sauf: except, hormis: except, outre: besides,
     via: via, concernant: regarding, hors: outside, jusqu'à: until, jusqu'en: until, à partir de: from,
     à compter de: from, grâce à: thanks to, face à: against, en tant que: as, quant à: as for,
     en raison de: because of, à cause de: because of, du fait de: because of, de le fait de: because of,
     d'après: according to, suite à: following, à la suite de: following, à travers: through, y compris: including,
     le long de: along, au lieu de: instead of, à le lieu de: instead of, plutôt que: rather than, lors de: during,
     au cours de: during, à le cours de: during, au sein de: within, à le sein de: within, près de: near,
     à proximité de: near, auprès de: with, loin de: far from, autour de: around, à côté de: next to,
     en face de: opposite, au-dessus de: above, au-dessous de: below, en dessous de: below, au-delà de: beyond,
     hors de: outside, en dehors de: outside, à l'intérieur de: inside, afin de: in order to, avant de: before,
     à propos de: about, au sujet de: about, à le sujet de: about, par rapport à: compared to,
     contrairement à: unlike, conformément à: in accordance with, en plus de: in addition to,
     en faveur de: in favor of, en dépit de: despite, en cas de: in case of, à l'aide de: by means of,
     au nom de: on behalf of, à le nom de: on behalf of, d'ici: by, à bord de: aboard, tel que: such as,
     vis-à-vis de: toward}
  SCONJ:
    {que: that, si: if, comme: as, quand: when, lorsque: when, puisque: because, quoique: although,
     parce que: because, alors que: while, tandis que: while, pendant que: while, bien que: although,
     même si: although, afin que: so that, pour que: so that, de sorte que: so that, avant que: before,
     après que: after, depuis que: since, dès que: as soon as, jusqu'à ce que: until, tant que: as long as,
     sans que: without, à moins que: unless, à mesure que: as, une fois que: once, comme si: as if,
     étant donné que: because}
  CCONJ:
    {et: and, mais: but, ou: or, ni: nor, soit: or, or: but, car: because, puis: and, ou bien: or,
     ainsi que: as well as}
  AUX:
    {être: be, avoir: have, faire: make, pouvoir: can, devoir: must}
  DET:
    {le: the, la: the, les: the, une: a, de l': a, de la: a, un: a, du: a, ce: this, tout: all, plusieurs: several,
     aucun: "no", nul: "no", chaque: each, quelque: some, certain: some, quel: what, tel: such, divers: various,
     différent: different, mon: I, ton: you, son: he, notre: we, votre: you, leur: they}
  PRON:
    {le: it, la: it, les: they, une: one, je: I, moi: I, tu: you, toi: you, vous: you, nous: we, il: he, lui: he,
     elle: she, ils: they, elles: they, eux: they, "on": one, qui: who, que: which, dont: whose, où: where,
     lequel: which, quoi: what, ce: it, cela: that, ça: that, ceci: this, celui: that, celui-ci: this,
     celui-là: that, un: one, autre: other, tout: everything, tous: all, rien: nothing, chacun: each, aucun: none,
     plusieurs: several, certain: some, personne: nobody, quelqu'un: someone, quelque chose: something, y: there,
     en: it, ce que: what, ce qui: what, tout le monde: everyone}
  ADV:
    {le plus: most, le moins: least, pas seulement: not only, non seulement: not only, majoritairement: mostly,
     vraisemblablement: probably, communément: commonly, originellement: originally, tardivement: late,
     en moyenne: on average, de nos jours: today, dont: including, énormément: enormously, de toute façon: anyway,
     ne: not, pas: not, non: not, oui: "yes", plus: more, moins: less, aussi: also, très: very, trop: too, si: so,
     tant: so, autant: as, ainsi: thus, donc: therefore, encore: still, peu: little, beaucoup: many, davantage: more,
     cependant: however, tard: late, près: near, loin: far, aujourd'hui: today, demain: tomorrow, là: there,
     ensuite: then, pourquoi: why, comment: how, où: where, quand: when, combien: how many, autour: around,
     au-delà: beyond, enfin: finally, désormais: now, principalement: mainly, naturellement: naturally,
     éventuellement: possibly, actuellement: currently, régulièrement: regularly, mal: badly, publiquement: publicly,
     largement: widely, précisément: precisely, exactement: exactly, effectivement: indeed, véritablement: truly,
     notamment: especially, rapidement: quickly, depuis: since, auparavant: previously, longtemps: long,
     vite: quickly, partout: everywhere, ensemble: together, tout: quite, dehors: outside, dessus: above,
     guère: hardly, un peu: a little, en effet: indeed, de plus: moreover, en outre: moreover,
     par ailleurs: moreover, d'ailleurs: besides, d'abord: first, en particulier: especially, au moins: at least,
     à le moins: at least, à la fois: both, de plus en plus: increasingly, de même: likewise, à nouveau: again,
     de nouveau: again, par exemple: for example, en général: generally, sans doute: probably, après tout: after all,
     à peine: barely, peu à peu: gradually, par conséquent: therefore, quand même: anyway, tout de même: anyway,
     de temps en temps: sometimes, à peu près: about, au contraire: on the contrary, à le contraire: on the contrary,
     en fait: actually, en revanche: however, bien sûr: of course, tout à fait: quite, tout de suite: immediately,
     plus tard: later, plus tôt: earlier, c'est-à-dire: that is, s'il vous plaît: please}
  INTJ:
    {bonjour: hello, merci: thanks, oui: "yes", non: "no"}
