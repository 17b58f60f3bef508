% -*- coding: utf-8 -*-

fstructure('The baker sold fresh bread to a sailor.',
	% Properties:
	[
	'rootcategory'('ROOT')
	],
	% Choices:
	[

	],
	% Equivalences:
	[

	],
	% Constraints:
	[
	cf(1,eq(attr(var(0),'PRED'),semform('sell',2,[var(1),var(2),var(3)],[]))),
	cf(1,eq(attr(var(0),'SUBJ'),var(1))),
	cf(1,eq(attr(var(0),'OBJ'),var(2))),
	cf(1,eq(attr(var(0),'OBL'),var(3))),
	cf(1,eq(attr(var(0),'PASSIVE'),'-')),
	cf(1,eq(attr(var(0),'TNS-ASP'),var(10))),
	cf(1,eq(attr(var(10),'TENSE'),'past')),
	cf(1,eq(attr(var(1),'PRED'),semform('baker',1,[],[]))),
	cf(1,eq(attr(var(1),'NUM'),'sg')),
	cf(1,eq(attr(var(1),'SPEC'),var(21))),
	cf(1,eq(attr(var(21),'DET'),var(31))),
	cf(1,eq(attr(var(31),'PRED'),semform('the',0,[],[]))),
	cf(1,eq(attr(var(2),'PRED'),semform('bread',4,[],[]))),
	cf(1,eq(attr(var(2),'NUM'),'sg')),
	cf(1,eq(attr(var(2),'ADJUNCT'),var(5))),
	cf(1,in_set(var(6),var(5))),
	cf(1,eq(attr(var(6),'PRED'),semform('fresh',3,[],[]))),
	cf(1,eq(attr(var(6),'ATYPE'),'attributive')),
	cf(1,eq(attr(var(3),'PRED'),semform('to',5,[var(4)],[]))),
	cf(1,eq(attr(var(3),'OBJ'),var(4))),
	cf(1,eq(attr(var(3),'PTYPE'),sem)),
	cf(1,eq(attr(var(4),'PRED'),semform('sailor',7,[],[]))),
	cf(1,eq(attr(var(4),'NUM'),'sg')),
	cf(1,eq(attr(var(4),'SPEC'),var(24))),
	cf(1,eq(attr(var(24),'DET'),var(34))),
	cf(1,eq(attr(var(34),'PRED'),semform('a',6,[],[])))
	],
	% C-Structure:
	[
	cf(1,semform_data(1,1,5,10)),
	cf(1,semform_data(2,2,11,15)),
	cf(1,semform_data(3,3,16,21)),
	cf(1,semform_data(4,4,22,27)),
	cf(1,semform_data(7,5,33,39))
	]).

fstructure('The letter was written by Maria.',
	% Properties:
	[
	'rootcategory'('ROOT')
	],
	% Choices:
	[

	],
	% Equivalences:
	[

	],
	% Constraints:
	[
	cf(1,eq(attr(var(0),'PRED'),var(4))),
	cf(1,eq(var(4),semform('write',2,[var(2),var(1)],[]))),
	cf(1,eq(attr(var(0),'SUBJ'),var(1))),
	cf(1,eq(attr(var(0),'OBL-AG'),var(2))),
	cf(1,eq(attr(var(0),'PASSIVE'),'+')),
	cf(1,eq(attr(var(0),'TNS-ASP'),var(10))),
	cf(1,eq(attr(var(10),'TENSE'),'past')),
	cf(1,eq(attr(var(1),'PRED'),semform('letter',1,[],[]))),
	cf(1,eq(attr(var(1),'NUM'),'sg')),
	cf(1,eq(attr(var(1),'SPEC'),var(21))),
	cf(1,eq(attr(var(21),'DET'),var(31))),
	cf(1,eq(attr(var(31),'PRED'),semform('the',0,[],[]))),
	cf(1,eq(attr(var(2),'PRED'),semform('by',3,[var(3)],[]))),
	cf(1,eq(attr(var(2),'OBJ'),var(3))),
	cf(1,eq(attr(var(2),'PTYPE'),sem)),
	cf(1,eq(attr(var(3),'PRED'),semform('Maria',4,[],[]))),
	cf(1,eq(attr(var(3),'NUM'),'sg')),
	cf(1,eq(attr(var(3),'NTYPE'),var(5))),
	cf(1,eq(attr(var(5),'NSYN'),'proper'))
	],
	% C-Structure:
	[
	cf(1,semform_data(1,1,5,11)),
	cf(1,semform_data(2,2,16,23)),
	cf(1,semform_data(4,3,27,32))
	]).

fstructure('The children wanted to swim in the lake.',
	% Properties:
	[
	'rootcategory'('ROOT')
	],
	% Choices:
	[
	choice([A1,A2], 1)
	],
	% Equivalences:
	[
	select(A2, 1)
	],
	% Constraints:
	[
	cf(1,eq(attr(var(0),'PRED'),semform('want',2,[var(1),var(2)],[]))),
	cf(1,eq(attr(var(0),'SUBJ'),var(1))),
	cf(1,eq(attr(var(0),'XCOMP'),var(2))),
	cf(A1,eq(attr(var(0),'ADJUNCT'),var(5))),
	cf(1,eq(attr(var(0),'PASSIVE'),'-')),
	cf(1,eq(attr(var(0),'TNS-ASP'),var(10))),
	cf(1,eq(attr(var(10),'TENSE'),'past')),
	cf(1,eq(attr(var(1),'PRED'),semform('child',1,[],[]))),
	cf(1,eq(attr(var(1),'NUM'),'pl')),
	cf(1,eq(attr(var(1),'SPEC'),var(21))),
	cf(1,eq(attr(var(21),'DET'),var(31))),
	cf(1,eq(attr(var(31),'PRED'),semform('the',0,[],[]))),
	cf(1,eq(attr(var(2),'PRED'),semform('swim',3,[var(1)],[]))),
	cf(1,eq(attr(var(2),'SUBJ'),var(1))),
	cf(A2,eq(attr(var(2),'ADJUNCT'),var(5))),
	cf(1,in_set(var(3),var(5))),
	cf(1,eq(attr(var(3),'PRED'),semform('in',4,[var(4)],[]))),
	cf(1,eq(attr(var(3),'OBJ'),var(4))),
	cf(1,eq(attr(var(3),'PTYPE'),sem)),
	cf(1,eq(attr(var(4),'PRED'),semform('lake',6,[],[]))),
	cf(1,eq(attr(var(4),'NUM'),'sg')),
	cf(1,eq(attr(var(4),'SPEC'),var(24))),
	cf(1,eq(attr(var(24),'DET'),var(34))),
	cf(1,eq(attr(var(34),'PRED'),semform('the',5,[],[])))
	],
	% C-Structure:
	[
	cf(1,semform_data(1,1,5,13)),
	cf(1,semform_data(2,2,14,20)),
	cf(1,semform_data(3,3,24,28)),
	cf(1,semform_data(6,4,36,40))
	]).
