# Verbs whose sense decides their arguments' roles. These come before the labeller's senses. Model-labelled.
#
# A sense has its English word, its FrameNet frame, its voice (active, passive or causative) and its case frame.
# Each particle of the case frame has a frame element, with ! if it must be there, then the classes and the
# lemmas that fill it. 말=horse also says what the noun means there. The sense that fits the sentence best is chosen,
# and the earlier one wins a tie.
senses:
  달리다:
    - {english: "run%2:38:00::", frame: Self_motion, cases: {가: Self_mover animate 말=horse, 를: Path, 로: Goal}}
    - english: "run%2:38:13::"
      frame: Self_motion
      cases: {가: Self_mover vehicle public_transport 배=ship 차, 를: Path, 로: Goal}
    - english: "hang%2:35:01::"
      frame: Being_attached
      voice: passive
      cases:
        가: Item artifact plant_part plant food fruit body_part natural_object 감 배=pear 등=lamp 종=bell
        에: Goal concrete place
    - {english: depend, frame: Contingency, cases: {가: Outcome abstract, 에: Determinant! abstract, 에게: Determinant}}
  보이다:
    - english: "see%2:39:00::"
      frame: Perception_experience
      voice: passive
      cases: {가: Phenomenon, 에게: Perceiver_passive, 에서: Location_of_protagonist, 로: Path}
    - english: "show%2:39:02::"
      frame: Cause_to_perceive
      voice: causative
      cases: {가: Agent, 를: Phenomenon!, 에게: Perceiver}
    - {english: seem, frame: Give_impression, cases: {가: Phenomenon, 처럼: Characterization!}}
  밀리다:
    - english: "push%2:38:00::"
      frame: Cause_motion
      voice: passive
      cases: {가: Theme animate concrete, 에게: Agent animate, 에: Agent, 에 의해: Agent, 로: Goal}
    - english: "delay%2:30:01::"
      frame: Change_event_time
      voice: passive
      cases:
        가: Event abstract possession event work
          방세 월세 집세 월급 임금 관리비 학비 주문 업무 공부 일정 차 세금 숙제 빨래 일 요금 이자
  있다:
    - {english: exist/VERB, frame: Existence, cases: {가: Entity, 에: Place}}
    - {english: have/VERB, frame: Possession, cases: {가: Possession, 에게: Owner! animate}}
  없다:
    - {english: exist/VERB, frame: Existence, cases: {가: Entity, 에: Place}}
    - {english: have/VERB, frame: Possession, cases: {가: Possession, 에게: Owner! animate}}
  쓰다:
    - english: write
      frame: Text_creation
      cases: {가: Author, 를: Text communication publication writing 글 책 편지 이름 소설 작품, 에게: Addressee}
    - {english: use, frame: Using, cases: {가: Agent, 를: Instrument instrument concrete abstract}}
    - {english: wear, frame: Wearing, cases: {가: Wearer, 를: Clothing! clothing 안경 마스크}}
    - {english: spend, frame: Expend_resource, cases: {가: Agent, 를: Resource! 돈 시간 원 달러}}
  타다:
    - english: ride
      frame: Ride_vehicle
      cases: {가: Theme animate, 를: Vehicle concrete 말=horse 배=ship, 에: Vehicle vehicle}
    - {english: burn, frame: Fire_burning, cases: {가: Fuel! concrete 집 불 나무, 에: Fire 불}}
    - {english: win, frame: Win_prize, cases: {가: Competitor, 를: Prize! 상}}
  걸리다:
    - {english: "take%2:40:06::", frame: Taking_time, cases: {가: Time_length time}}
    - {english: "hang%2:35:01::", frame: Being_attached, voice: passive, cases: {가: Item artifact, 에: Goal concrete}}
    - {english: catch, frame: Getting, cases: {가: Recipient, 에: Theme! illness disease 감기 병 암}}
  들다:
    - {english: hold, frame: Manipulation, cases: {가: Agent animate, 를: Entity}}
    - {english: enter, frame: Arriving, cases: {가: Theme, 에: Goal!}}
    - {english: cost, frame: Expensiveness, cases: {가: Asset! 돈 비용 원 달러 시간}}
  치다:
    - {english: hit, frame: Impact, cases: {가: Impactor, 를: Impactee}}
    - {english: play, frame: Competition, cases: {가: Participant_1, 를: Competition! musical_instrument sport 테니스}}
  넘다:
    - {english: exceed, frame: Surpassing, cases: {가: Item, 를: Standard_item}}
    - {english: cross, frame: Traversing, cases: {가: Theme, 를: Area! place concrete 국경 선 고개}}
  미치다:
    - {english: reach, frame: Arriving, cases: {가: Theme, 에: Goal}}
    - {english: have, cases: {가: Owner, 를: Possession! 영향 효과 영향력}}
    - {english: "crazy/ADJ", cases: {가: Entity! animate}}
  거두다:
    - {english: gain, frame: Getting, cases: {가: Recipient, 를: Theme}}
    - {english: achieve, frame: Accomplishment, cases: {가: Agent, 를: Effect! 성공 성과 승리}}
  막다:
    - {english: prevent, frame: Preventing, cases: {가: Agent, 를: Event event abstract}}
    - {english: block, frame: Hindering, cases: {가: Agent, 를: Theme! concrete place}}
  입다:
    - {english: wear, frame: Wearing, cases: {가: Wearer, 를: Clothing}}
    - {english: suffer, frame: Catastrophe, cases: {가: Experiencer, 를: Event! 피해 손실 부상 상처 타격 손해 손상 화상}}
  세우다:
    - {english: build, frame: Building, cases: {가: Agent, 를: Created_entity structure}}
    - {english: found, frame: Intentionally_create, cases: {가: Creator, 를: Created_entity! organization 나라 학교}}
    - {english: make, frame: Intentionally_create, cases: {가: Creator, 를: Created_entity! 계획 대책 전략}}
    - {english: set, cases: {가: Agent, 를: Theme! 기록 목표 기준}}
    - {english: stop, frame: Halt, cases: {가: Agent, 를: Theme! vehicle 차}}
  깨다:
    - {english: wake, frame: Waking_up, cases: {가: Sleeper animate, 에서: Source 잠 꿈}}
    - {english: break, frame: Cause_to_fragment, cases: {가: Agent, 를: Patient!}}
  찾다:
    - {english: find, frame: Locating, cases: {가: Perceiver, 를: Sought_entity}}
  부르다:
    - {english: call, frame: Referring_by_name, cases: {가: Speaker, 를: Entity, 로: Name}}
    - {english: full/ADJ, cases: {가: Experiencer! 배=stomach}}
    - {english: sing, frame: Communication_manner, cases: {가: Speaker, 를: Message! music 노래}}
  묻다:
    - {english: ask, frame: Questioning, cases: {가: Speaker, 를: Message, 에게: Addressee}}
    - {english: bury, frame: Burying, cases: {가: Agent, 를: Theme concrete, 에: Goal! place 땅}}
  찍다:
    - {english: take, frame: Create_representation, cases: {가: Creator, 를: Representation}}
    - {english: stamp, frame: Placing, cases: {가: Agent, 를: Theme! 도장}}
  열리다:
    - {english: hold, voice: passive, cases: {가: Event event group abstract 회의 대회}}
    - {english: open, frame: Closure, voice: passive, cases: {가: Containing_object artifact 문}}
  내리다:
    - {english: fall, frame: Motion_directional, cases: {가: Theme}}
    - {english: lower, frame: Cause_motion, voice: causative, cases: {가: Agent, 를: Theme!}}
    - {english: make, frame: Intentionally_act, cases: {가: Agent, 를: Act! 결정 결론 판결 판단}}
    - {english: get off, frame: Disembarking, cases: {가: Traveller animate, 에서: Vehicle! vehicle 역}}
  날리다:
    - {english: fly, frame: Cause_motion, voice: causative, cases: {가: Agent, 를: Theme!}}
    - {english: blow, frame: Cause_motion, voice: passive, cases: {가: Theme, 에: Cause}}
  일어나다:
    - {english: happen, frame: Event, cases: {가: Event event abstract phenomenon}}
    - {english: get up, frame: Getting_up, cases: {가: Protagonist! animate}}
    - {english: get up, frame: Getting_up, cases: {가: Protagonist animate, 에: Time! 아침 새벽 시}}
  듣다:
    - {english: hear, frame: Perception_experience, cases: {가: Perceiver_passive, 를: Phenomenon}}
    - {english: listen, frame: Perception_active, cases: {가: Perceiver_agentive, 를: Phenomenon! music 노래 라디오}}
  보다:
    - {english: "see%2:39:00::", frame: Perception_experience, cases: {가: Perceiver_passive, 를: Phenomenon}}
    - {english: watch, frame: Perception_active, cases: {가: Perceiver_agentive, 를: Phenomenon! 영화 텔레비전 TV 경기}}
    - {english: take, cases: {가: Agent, 를: Theme! 시험}}
  먹다:
    - {english: eat, frame: Ingestion, cases: {가: Ingestor, 를: Ingestibles food 저녁=dinner 아침=breakfast 배=pear}}
    - {english: take, frame: Ingest_substance, cases: {가: Ingestor, 를: Substance! 약}}
  마시다:
    - {english: drink, frame: Ingestion, cases: {가: Ingestor, 를: Ingestibles food 차=tea}}
  하다:
    - {english: do, frame: Intentionally_act, cases: {가: Agent, 를: Act}}
    - {english: play, frame: Competition, cases: {가: Participant_1, 를: Competition! sport game 테니스 축구 야구}}
    - {english: play, frame: Performers_and_roles, cases: {가: Performer, 를: Role! 역할 역 구실}}
    - {english: speak, frame: Statement, cases: {가: Speaker, 를: Message! language 영어 한국어 일본어 중국어}}
  사다:
    - {english: buy, frame: Commerce_buy, cases: {가: Buyer, 를: Goods}}
  살다:
    - {english: live, frame: Residence, cases: {가: Resident, 에: Location place, 에서: Location place}}
  파다:
    - {english: dig, cases: {가: Agent, 를: Theme 땅 구멍 구덩이 우물 굴 터널 무덤 도랑 흙 모래 함정 웅덩이}}
  팔다:
    - {english: sell, frame: Commerce_sell, cases: {가: Seller, 를: Goods, 에게: Buyer}}
  말하다:
    - {english: say, frame: Statement, cases: {가: Speaker, 를: Message}}
    - {english: tell, frame: Telling, cases: {가: Speaker, 를: Message, 에게: Addressee!}}
  고프다:
    - {english: hungry, cases: {가: Experiencer 배=stomach}}
  아프다:
    - {english: sick, cases: {가: Experiencer animate}}
    - {english: sore, cases: {가: Body_part! body_part 배=stomach 눈=eye 다리=leg 목=throat 이=tooth}}
  건너다:
    - {english: cross, frame: Traversing, cases: {가: Theme, 를: Area concrete place 다리=bridge}}
  불다:
    - {english: blow, frame: Fluidic_motion, cases: {가: Fluid}}
  나다:
    - {english: occur, frame: Event, cases: {가: Event}}
  맞다:
    - {english: "right/ADJ", cases: {가: Entity}}
    - {english: fit, frame: Suitability, cases: {가: Evaluee, 에: Purpose!}}
    - {english: hit, frame: Cause_harm, voice: passive, cases: {가: Victim animate, 에게: Agent!}}
    - {english: meet, cases: {가: Agent, 를: Theme!}}
  지다:
    - {english: lose, frame: Finish_competition, cases: {가: Competitor animate organization}}
    - {english: "set%2:38:00::", frame: Motion_directional, cases: {가: Theme! 해=sun 달=moon}}
    - {english: bear, cases: {가: Agent, 를: Theme! 책임 부담 짐}}
  뜨다:
    - {english: rise, frame: Motion_directional, cases: {가: Theme 해=sun 달=moon}}
    - {english: open, frame: Body_movement, cases: {가: Agent, 를: Body_part! 눈}}
  읽히다:
    - {english: read, frame: Reading_activity, voice: passive, cases: {가: Text, 에게: Reader}}
  안기다:
    - {english: embrace, frame: Manipulation, voice: passive, cases: {가: Entity, 에게: Agent}}
    - {english: give, frame: Giving, voice: causative, cases: {가: Donor, 를: Theme!, 에게: Recipient}}
  들리다:
    - {english: hear, frame: Perception_experience, voice: passive, cases: {가: Phenomenon, 에게: Perceiver_passive}}
  먹이다:
    - {english: feed, frame: Giving, voice: causative, cases: {가: Donor, 를: Theme, 에게: Recipient}}
  보내다:
    - {english: send, frame: Sending, cases: {가: Sender, 를: Theme, 에게: Recipient}}
    - {english: spend, frame: Expend_resource, cases: {가: Agent, 를: Resource! time}}

# ㄹ drops before these endings' first sounds, so that 파는 is a form of both 파다 and 팔다. Each verb gets the other's senses.
homographs: {사다: 살다, 살다: 사다, 파다: 팔다, 팔다: 파다}

# Verbs that are always passive, with the English for their active.
passives:
  {잡히다: "catch%2:35:01::", 먹히다: eat, 막히다: block, 닫히다: close, 묻히다: bury, 밟히다: trample, 뽑히다: choose, 꼽히다: count,
   찍히다: photograph, 박히다: embed, 갇히다: confine, 적히다: write, 업히다: carry, 쓰이다: use, 놓이다: put,
   쌓이다: pile, 섞이다: mix, 덮이다: cover, 묶이다: tie, 깎이다: cut, 둘러싸이다: surround, 나뉘다: divide, 팔리다: sell,
   물리다: bite, 불리다: call, 실리다: carry, 풀리다: solve, 뚫리다: pierce, 잘리다: cut, 끌리다: attract, 눌리다: press,
   깔리다: spread, 쫓기다: chase, 담기다: contain, 끊기다: cut, 잠기다: lock, 찢기다: tear, 빼앗기다: take, 알려지다: know,
   밝혀지다: reveal, 주어지다: give, 만들어지다: make, 이루어지다: make, 이뤄지다: make, 세워지다: build, 지어지다: build,
   전해지다: report, 여겨지다: consider, 풀려나다: release, 태어나다: bear, 휘말리다: involve,
   위치하다: locate, 매달리다: hang, 늦어지다: delay, 붙잡히다: capture, 내려지다: issue, 뒤덮이다: cover}
