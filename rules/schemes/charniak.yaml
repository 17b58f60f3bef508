doc: The trees of Charniak's parser (BLLIP), whose root is S1. Some repairs are meant for it alone.
include: [penn]
