# For a word with no Penn tag, which is what otherwise marks the words of a name.
tags:
  PROPN: {proper: yes}
