# The Sejong tags that rules test.
tags:
  SB: {list_marker: yes}
