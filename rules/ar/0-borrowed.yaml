# The English rules that hold for Arabic too. They see each word through its translation.
borrow: [relations, concession, opening-but]
