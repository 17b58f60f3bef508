# The labels of classic UNL. Each text about a relation describes relation(A, B).

relations:
  participants:
    agt:
      doc: Agent. B starts the action A.
      examples:
        - The baker sliced the loaf. => agt(slice, baker)
    obj:
      doc: Affected thing. The event A acts on B, or happens to B.
      examples:
        - The baker sliced the loaf. => obj(slice, loaf)
        - The ice melted. => obj(melt, ice)
    aoj:
      doc: Bearer of a state. B is in the state A, or has the property A.
      examples:
        - The soup is cold. => aoj(cold, soup)
        - Ana knows the answer. => aoj(know, Ana)
    ben:
      doc: Beneficiary. B gains or loses by A without taking part in it.
      examples:
        - He cooked for his guests. => ben(cook, guest)
    ptn:
      doc: Partner. A cannot be done without B, who does it too.
      examples:
        - She competed with her brother. => ptn(compete, brother)
    cag:
      doc: Co-agent. B does the action A alongside its agent.
      examples:
        - She travelled with a friend. => cag(travel, friend)
    cob:
      doc: Co-object. B is affected by A alongside its object.
      examples:
        - The ship sank with its cargo. => cob(sink, cargo)
    cao:
      doc: Co-bearer. B is in the state A alongside its bearer.
      examples:
        - He lives with his aunt. => cao(live, aunt)
  means and cause:
    ins:
      doc: Instrument. A is done with the concrete thing B.
      examples:
        - She cut the rope with a knife. => ins(cut, knife)
    met:
      doc: Method. A is done by the procedure B.
      examples:
        - He learned by listening. => met(learn, listen)
    man:
      doc: Manner. B says how, or to what degree, A is so.
      examples:
        - She spoke softly. => man(speak, softly)
        - It is very dark. => man(dark, very)
    pur:
      doc: Purpose. A is done, or exists, to achieve B.
      examples:
        - They came to help. => pur(come, help)
    rsn:
      doc: Reason. A is so because of B.
      examples:
        - We stopped because of the rain. => rsn(stop, rain)
    con:
      doc: Condition. A is so if B is.
      examples:
        - We will stay if it snows. => con(stay, snow)
  change:
    src:
      doc: Source. B is the state or the holder before the change A.
      examples:
        - The light changed from red. => src(change, red)
    gol:
      doc: Goal. B is the state or the holder after the change A.
      examples:
        - She gave the key to Omar. => gol(give, Omar)
        - He became a pilot. => gol(become, pilot)
  place:
    plc:
      doc: Place. A happens, or is, at B.
      examples:
        - They met in the garden. => plc(meet, garden)
    plf:
      doc: Starting place. A begins at B.
      examples:
        - She flew from Lima. => plf(fly, Lima)
    plt:
      doc: Final place. A ends at B.
      examples:
        - She flew to Quito. => plt(fly, Quito)
    via:
      doc: Path. A passes through B.
      examples:
        - We walked through the forest. => via(walk, forest)
    opl:
      doc: Affected place. B is the part that A acts on.
      examples:
        - He patted her on the shoulder. => opl(pat, shoulder)
    scn:
      doc: Scene. A happens in the abstract setting B.
      examples:
        - She won in the final. => scn(win, final)
    frm:
      doc: Origin. The thing A comes from B.
      examples:
        - a letter from Oslo => frm(letter, Oslo)
    to:
      doc: Destination. The thing A leads to B.
      examples:
        - the road to Rome => to(road, Rome)
  time:
    tim:
      doc: Time. A happens at B.
      examples:
        - We left on Monday. => tim(leave, Monday)
    tmf:
      doc: Starting time. A begins at B.
      examples:
        - She has worked since dawn. => tmf(work, dawn)
    tmt:
      doc: Final time. A ends at B.
      examples:
        - He slept until noon. => tmt(sleep, noon)
    dur:
      doc: Duration. A lasts for, or falls within, B.
      examples:
        - They talked during the meal. => dur(talk, meal)
    coo:
      doc: Co-occurrence. A happens at the same time as B.
      examples:
        - She sang while cooking. => coo(sing, cook)
    seq:
      doc: Sequence. A happens after B.
      examples:
        - Having eaten, he left. => seq(leave, eat)
  restriction:
    mod:
      doc: Modifier. B narrows down the thing A.
      examples:
        - a green door => mod(door, green)
    pos:
      doc: Possessor. B owns A.
      examples:
        - the farmer's cart => pos(cart, farmer)
    pof:
      doc: Part of. A is a part of B.
      examples:
        - the roof of the barn => pof(roof, barn)
    qua:
      doc: Quantity. B says how many, or how much, of A there is.
      examples:
        - three goats => qua(goat, 3)
    nam:
      doc: Name. A is called B.
      examples:
        - Queen Victoria => nam(queen, Victoria)
    cnt:
      doc: Content. B says the same as A in other words.
      examples:
        - the United Nations (UN) => cnt(United Nations, UN)
    per:
      doc: Unit. The amount A is counted for each B.
      examples:
        - two euros per kilo => per(euro, kilo)
    bas:
      doc: Basis. B is the standard for the comparison A.
      examples:
        - Gold is heavier than silver. => bas(more, silver)
    fmt:
      doc: Range. The range starts at A and ends at B.
      examples:
        - 5 to 10 minutes => fmt(5, 10)
  logic:
    and:
      doc: Conjunction. Both hold. A is the later of the two in the text.
      examples:
        - bread and cheese => and(cheese, bread)
    or:
      doc: Disjunction. One of the two holds. A is the later in the text.
      examples:
        - tea or coffee => or(coffee, tea)
    int:
      doc: Intersection. What is both an A and a B.
      examples:
        - a singer-songwriter => int(songwriter, singer)
    icl:
      doc: Kind of. Every A is a B.
      examples:
        - the otter, a kind of mammal => icl(otter, mammal)
    iof:
      doc: Instance of. A is one example of B.
      examples:
        - cities such as Accra => iof(Accra, city)
    equ:
      doc: Synonym. A means the same as B.
      examples:
        - a lift, that is, an elevator => equ(lift, elevator)
    shd:
      doc: Sentence head. B is the number or the mark that heads the sentence A.
      examples:
        - 2. Stir. => shd(stir, 2)
  discourse:
    nxt:
      doc: Next. The sentence B follows the sentence A.
      examples:
        - It rained. We left. => nxt(rain, leave)

# A node's attributes are always written in this order.
attributes:
  structure:
    entry:
      doc: The main node of a graph, or of a scope.
      examples:
        - Birds sing. => sing.@entry
  time:
    past:
      doc: It happened before the time of speaking.
      examples:
        - She laughed. => laugh.@past
    present:
      doc: It holds at the time of speaking.
      examples:
        - She laughs. => laugh.@present
    future:
      doc: It will happen after the time of speaking.
      examples:
        - She will laugh. => laugh.@future
  aspect:
    progress:
      doc: It is going on.
      examples:
        - He is reading. => read.@progress
    complete:
      doc: It is finished (the perfect).
      examples:
        - He has read it. => read.@complete
    custom:
      doc: It is a habit.
      examples:
        - He used to swim. => swim.@custom
    soon:
      doc: It is about to happen.
      examples:
        - The train is about to leave. => leave.@soon
    just:
      doc: It happened a moment before.
      examples:
        - The train has just left. => leave.@just
    yet:
      doc: It is expected, and has not happened so far.
      examples:
        - The train has not left yet. => leave.@yet
    begin:
      doc: It is starting.
      examples:
        - It began to rain. => rain.@begin
    continue:
      doc: It goes on as before.
      examples:
        - It kept raining. => rain.@continue
    end:
      doc: It is stopping.
      examples:
        - It stopped raining. => rain.@end
    repeat:
      doc: It happens over and over.
      examples:
        - He knocked and knocked. => knock.@repeat
    experience:
      doc: It has happened at some time.
      examples:
        - Have you ever sailed? => sail.@experience
    state:
      doc: Its result still holds.
      examples:
        - The gate stands locked. => lock.@state
  modality:
    ability:
      doc: The subject is able to do it.
      examples:
        - She can swim. => swim.@ability
    obligation:
      doc: It must be done.
      examples:
        - You must pay. => pay.@obligation
    obligation-not:
      doc: It is forbidden.
      examples:
        - You must not smoke. => smoke.@obligation-not
    need:
      doc: It is necessary.
      examples:
        - You need not wait. => wait.@need.@not
    should:
      doc: It is the right thing to do.
      examples:
        - You should rest. => rest.@should
    may:
      doc: It is possibly so.
      examples:
        - It might snow. => snow.@may
    unreal:
      doc: It is supposed, and not a fact.
      examples:
        - I would agree. => agree.@unreal
    certain:
      doc: The speaker is sure of it.
      examples:
        - She must have won. => win.@certain
    probable:
      doc: The speaker thinks it likely.
      examples:
        - She is likely to win. => win.@probable
    possible:
      doc: It is not ruled out by logic.
      examples:
        - A triangle can be obtuse. => obtuse.@possible
    grant:
      doc: It is permitted.
      examples:
        - You are allowed to enter. => enter.@grant
    intention:
      doc: The subject means to do it.
      examples:
        - We mean to return. => return.@intention
    want:
      doc: The subject wants to do it.
      examples:
        - We want to return. => return.@want
    wish:
      doc: The speaker wishes that it were so.
      examples:
        - If only it rained! => rain.@wish
  reference:
    def:
      doc: The hearer knows which one is meant.
      examples:
        - the lamp => lamp.@def
    indef:
      doc: The hearer does not know which one is meant.
      examples:
        - a lamp => lamp.@indef
    generic:
      doc: The whole kind is meant.
      examples:
        - The tiger is a hunter. => tiger.@generic
    pl:
      doc: There is more than one.
      examples:
        - lamps => lamp.@pl
    ordinal:
      doc: The number gives a position.
      examples:
        - the third lamp => 3.@ordinal
    not:
      doc: It is denied.
      examples:
        - Fish do not sing. => sing.@not
        - no lamp => lamp.@not
    untranslated:
      doc: The lexicon has no English word for it, so the headword is in the language of the text.
      examples:
        - 호롱 => 호롱.@untranslated
  focus:
    topic:
      doc: The sentence is about it, as with the subject of a passive.
      examples:
        - The rats were chased. => rat.@topic
    contrast:
      doc: It stands against what came before.
      examples:
        - It is small but strong. => strong.@contrast
    although:
      doc: It is granted, and does not prevent the main event.
      examples:
        - Although tired, she ran. => tired.@although
    emphasis:
      doc: It is stressed.
      examples:
        - I do agree. => agree.@emphasis
    qfocus:
      doc: It is the part that a question asks about.
      examples:
        - Was it Ana that called? => Ana.@qfocus
    title:
      doc: It is a heading or a title.
      examples:
        - Chapter One => chapter.@title
    passive:
      doc: The verb is in the passive voice.
      examples:
        - The rats were chased. => chase.@passive
  speech act:
    interrogative:
      doc: It is a question.
      examples:
        - Did she call? => call.@interrogative
    confirmation:
      doc: It asks the hearer to agree.
      examples:
        - She called, didn't she? => call.@confirmation
    imperative:
      doc: It is an order.
      examples:
        - Sit down. => sit down.@imperative
    request:
      doc: It is a polite request.
      examples:
        - Please wait. => wait.@request
    invitation:
      doc: It proposes doing something together.
      examples:
        - Let us dance. => dance.@invitation
    exclamation:
      doc: It is an exclamation.
      examples:
        - How cold it is! => cold.@exclamation
    vocative:
      doc: It names the hearer.
      examples:
        - Omar, wait. => Omar.@vocative
    polite:
      doc: It is worded politely towards the hearer.
      examples:
        - Would you kindly wait? => wait.@polite
    respect:
      doc: It is worded to honour the person spoken of.
      examples:
        - our esteemed guest => guest.@respect
  punctuation:
    parenthesis:
      doc: It stands in round brackets.
      examples:
        - the fee (optional) => optional.@parenthesis
    square_bracket:
      doc: It stands in square brackets.
      examples:
        - the fee [optional] => optional.@square_bracket
    double_quote:
      doc: It stands in double quotation marks.
      examples:
        - She said "stop". => stop.@double_quote
    single_quote:
      doc: It stands in single quotation marks.
      examples:
        - She said 'stop'. => stop.@single_quote
