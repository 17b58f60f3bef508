# Where English spells a cognate differently: a pattern, and what may stand for it. One place in a word is changed.
{f: [ph, ff], t: [th, tt, ct], i: ["y"], c: [ch, cc], s: [ss, x], l: [ll], m: [mm], "n": [nn], p: [pp], r: [rr], z: [c],
 b: [v], cu: [qu], ^es: [s], ^des: [dis, de], ^inm: [imm], ss: [x], tt: [ct, pt], zz: [z], ll: [l]}
