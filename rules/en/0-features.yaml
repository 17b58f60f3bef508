# Features that only the English rules set and test.
features:
  elided: {doc: The predicate is unsaid and repeats an earlier one., values: [yes, no]}
  wide: {of: link, doc: "The dependent belongs to the whole coordination, not to one conjunct.", values: [yes, no]}
  displaced: {doc: The word's preposition has taken its place as the predicate., values: [yes, no]}
  first_conjunct: {doc: Later conjuncts hang from the word., values: [yes, no]}
  quoted_title: {doc: "The word heads a title or label in quotation marks, which is one name.", values: [yes, no]}
  bracketed: {doc: "The conjunct is in brackets, and those before it are not.", values: [yes, no]}
  partly_quoted: {doc: "The word is in quotation marks, and its subject or earlier conjunct is not.", values: [yes, no]}
