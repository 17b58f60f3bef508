# How English names sound, for finding the one that another script spells. Model-labelled.

# Keys are regular expressions, and the first that fits is used. Commas part the choices. Sounds that other scripts
# seldom keep apart are one: b and p, f and v, s and z, g and j, and "ch" and "sh", which are C.
sounds: {
  tch: C, sch: "C,sk", sh: C, ch: "C,k", ph: f, th: "t,d", gh: "g,", kh: k, ck: k, cq: k, "c(?=[eiy])": s, "[cq]": k,
  x: ks, "dg(?=e)": g, j: "g,i", p: b, v: f, tz: ts, z: s, wh: w, "(?<=[aeiou])h(?![aeiou])": ",h",
  "(?<=[rd])h": ",h", w: "w,f"}

# The same sounds, in a word that has been written letter by letter from another script.
romanised: {
  "a[iy]": "ai,i", "^kh": "k,h", "t?[cs]h": C, "d?zh|[jg]h?": g, "[kq]h?|c": k, "ph|f": f, "[bp]h?": b,
  "[vw]": "f,u", th: t, dh: d, x: ks, z: s, y: i, o: u}

# What it costs for a written vowel to stand for each English one. @ is a letter that may carry any.
vowel_fits:
  a: {a: 0, u: 0.5, o: 0.6, e: 0.8, i: 0.8}
  e: {e: 0, a: 0.3, i: 0.4, y: 0.4}
  i: {i: 0, y: 0, e: 0.1, a: 0.4, u: 0.8}
  u: {o: 0, u: 0, w: 0}
  "@": {a: 0, e: 0.2, i: 0.4, o: 0.4, u: 0.4}

# Names that WordNet lacks, or that are commoner now than it shows.
common: >-
  Jones John Tom Mary Peter Paul David Michael James Robert William George Richard Thomas Charles Joseph Mark Daniel Steven
  Andrew Anna Maria Susan Sarah Emma Emily Laura Linda Lisa Karen Nancy Betty Helen Sandra Donna Carol Michelle Amanda
  Melissa Jennifer Jessica Rebecca Rachel Julia Julie Kate Katie Amy Angela Nicole Natalie Sophie Olivia Hannah Alice
  Jane Kevin Brian Jason Jeff Gary Eric Scott Justin Brandon Greg Patrick Jack Dennis Jerry Tyler Aaron Adam Nathan
  Kyle Ethan Jeremy Sean Chris Mike Steve Tim Tony Bill Bob Joe Jim Ben Sam Alex Nick Dan Matt Andy Simon Martin
  Oliver Harry Luke Carlos Juan Jose Luis Pedro Diego Pablo Miguel Marco Antonio Giovanni Pierre Jacques Francois Hans
  Klaus Sergei Dmitri Vladimir Ivan Boris Hillary Barack Donald Theresa Emmanuel Nicolas Kofi Ariel Ehud Benjamin
  Colin Obama Trump Biden Clinton Bush Putin Merkel Macron Blair Cameron Johnson Chirac Sarkozy Hollande Berlusconi
  Erdogan Netanyahu Sharon Annan Powell Rumsfeld Cheney Kerry Sanders Trudeau Modi Zelensky Messi Ronaldo Musk
  Zuckerberg Shakespeare Smith Brown Miller Davis Wilson Anderson Taylor Moore Jackson Thompson Harris Clark
  Lewis Robinson Walker Garcia Martinez Rodriguez Lopez Gonzalez Evans Edwards Collins Stewart Morris Murphy Cooper
  Kelly Howard Watson Schmidt Google Facebook Twitter Microsoft Apple Amazon Yahoo Samsung Sony Toyota Honda Nokia
  Intel Netflix Instagram Uber YouTube Tesla Boeing Airbus Disney Reuters Wikipedia Android Windows Nike Pepsi
  Mercedes Nissan Huawei Brexit Kim Lee Larry Roy Ray Jay Joy Guy Ian Carl Frank Fred Henry Edward Arthur Albert Alan
  Ronald Anthony Kenneth Matthew Christopher Joshua Timothy Jeffrey Ryan Jacob Nicholas Jonathan Stephen Samuel
  Gregory Alexander Raymond Douglas Walter Keith Roger Terry Gerald Harold Austin Noah Jesse Billy Bruce Jordan Dylan
  Ralph Eugene Wayne Louis Philip Bobby Johnny Russell Vincent Victor Craig Todd Brett Chad Neil Graham Gordon Stuart
  Trevor Derek Barry Lloyd Glenn Dean Liam Connor Owen Jamie Danny Tommy Jimmy Charlie Eddie Andre Max Leo Oscar Hugo
  Felix Ted Ron Ken Don Rob Phil Pete Dave Josh Jake Rick Doug Bernie Mitch Chuck Rudy Ed Rory Tiger Gareth Nigel
  Dominic Patricia Barbara Elizabeth Margaret Dorothy Kimberly Ashley Deborah Stephanie Cynthia Kathleen Shirley
  Brenda Pamela Samantha Katherine Christine Catherine Janet Ruth Heather Diane Diana Victoria Christina Lauren Joan
  Judith Megan Meghan Andrea Jacqueline Martha Gloria Madison Grace Amber Danielle Charlotte Rose Rosa Holly Molly
  Lucy Chloe Claire Caroline Ellen Elena Eva Tina Tara Nina Rita Anne Sally Wendy Jill Tiffany Monica Serena Naomi
  Melania Ivanka Nicola Fiona Zoe Jenny Jessie Francisco Fernando Jorge Manuel Javier Sergio Roberto Ricardo Eduardo
  Alberto Rafael Mario Luigi Paolo Matteo Giuseppe Luca Alessandro Cristiano Lionel Jean Michel Philippe Jurgen Stefan
  Wolfgang Igor Alexei Mikhail Nikolai Viktor Oleg Yuri Zoran Goran Milan Novak Narendra Rahul Imran Shinzo Recep
  Tayyip Rodrigo Joko Xi Jinping Jong Yong Wang Li Zhang Liu Chen Yang Huang Zhao Wu Zhou Lin Ho Park Choi Moon Nguyen
  Singh Kumar Patel Sharma Khan Tanaka Suzuki Sato Yamada Abe Williams White Young Allen King Wright Hill Green Adams
  Nelson Baker Hall Campbell Mitchell Carter Roberts Phillips Turner Parker Cook Rogers Morgan Peterson Bailey Reed
  Cox Ward Richardson Brooks Wood Bennett Gray Hughes Price Myers Ross Foster Jenkins Perry Butler Barnes Fisher
  Henderson Coleman Simmons Patterson Reynolds Hamilton Wallace Griffin Hayes Gibson Ellis Stevens Murray Ford
  Marshall Owens Harrison McDonald Woods Kennedy Wells Freeman Webb Tucker Burns Crawford Simpson Porter Hunter Hicks
  Mason Hunt Shaw Holmes Palmer Wagner Robertson Boyd Stone Fox Warren Mills Meyer Rice Daniels Ferguson Nichols
  Weaver Gardner Payne Grant Dunn Spencer Hawkins Arnold Pierce Hansen Peters Hart Bradley Knight Elliott Cunningham
  Duncan Armstrong Hudson Carroll Riley Andrews Berry Perkins Hoffman Johnston Matthews Richards Willis Carpenter
  Lawrence Chapman Wheeler Burke Jacobs Jensen Nielsen Carlson Fuller Lynch Walsh Sullivan Davies Baldwin Cohen Sims
  Giles Gates Jobs Kane May Hernandez Perez Sanchez Ramirez Torres Flores Rivera Gomez Diaz Cruz Morales Ortiz Ramos
  Silva Santos Costa Fernandez Suarez Rossi Muller Schneider Weber Becker Ivanov Petrov Pence Pelosi Pompeo Corbyn
  Farage Sturgeon Juncker Tusk Lavrov Duterte Maduro Bolsonaro Guterres Assad Rouhani Sunak Starmer Scholz Bezos
  Federer Nadal Djokovic Neymar Mourinho Guardiola Beckham San Santa Los Las Saint New York Angeles Vegas Chelsea
  Arsenal Liverpool Manchester United City Tottenham Everton Newcastle Leicester Celtic Rangers Barcelona Real Madrid
  Juventus Napoli Bayern Premier League Birmingham Glasgow Edinburgh Cardiff Belfast Dublin Bristol Leeds Oxford
  Cambridge Yorkshire Westminster Wales Catalonia Macedonia Kosovo Mexico California Texas Florida Arizona Nevada Ohio
  Iowa Oregon Michigan Georgia Virginia Carolina Alabama Alaska Hawaii Colorado Kansas Missouri Louisiana
  Massachusetts Pennsylvania Illinois Chicago Boston Houston Dallas Miami Seattle Atlanta Detroit Denver Hollywood
  Manhattan Brooklyn Harlem Toronto Sydney Melbourne Jakarta Bali Sulawesi Sumatra Pyongyang Seoul Shanghai Taliban
  News Times Post Daily Mail Telegraph Guardian Journal Press Bloomberg Sky Sunday Morning Evening Street Beach Bridge
  Square WhatsApp Spotify Walmart Tesco Starbucks Adidas Volkswagen
  Christian Adrian Alfred Allison Alison Amelia Angus Annie Archie Ava Bella Bernard Beth Beverly Blake Brad Brendan
  Bridget Caitlin Caleb Callum Calvin Carmen Casey Cathy Cindy Clara Claudia Cody Colleen Connie Courtney Curtis Daisy
  Dale Damian Darren Dawn Debbie Denise Dustin Eleanor Ella Ellie Erin Ernest Evan Francis Freddie Gabriel Gavin
  Geoffrey Gemma Gerard Gina Hailey Hugh Irene Isaac Isabel Isabella Jackie Jared Jasmine Jeanne Joanna Joanne Joel Joey
  Jon Josephine Joyce Judy Julian Karl Kathy Kristen Kristin Kurt Kylie Lance Leon Leonard Leslie Lily Lindsay Lindsey
  Logan Louise Lucas Lydia Lynn Maggie Malcolm Marcus Marie Marilyn Marion Maureen Melanie Mia Miranda Nate Neal Nikki
  Norman Paula Penny Quentin Randy Rex Ricky Robbie Robin Rodney Sabrina Sebastian Seth Shane Shannon Shawn Sheila
  Sophia Stacy Stanley Stella Sue Sylvia Tanya Teresa Toby Tracy Travis Troy Valerie Vanessa Veronica Vicky Wesley
  Yvonne Zach Zachary Abbott Atkinson Ball Banks Barker Barrett Bates Bell Benson Bishop Black Bolton Booth Bowen Brady
  Brennan Briggs Bryant Burton Byrne Carr Chambers Chandler Clarke Cole Collier Conway Cummings Dawson Day Dixon Doyle
  Drake Edmunds Farrell Fields Fitzgerald Fleming Fletcher Flynn Fowler Franklin Fraser Gallagher Garrett Gilbert
  Goldberg Goldman Goodman Goodwin Graves Griffiths Hammond Hancock Hardy Harper Harvey Higgins Hodges Hogan Holland
  Hopkins Howell Ingram Jennings Kaplan Keller Kemp Kerr Klein Lambert Lane Lawson Levy Lowe Lyons MacDonald Mann
  Manning Maxwell McCain McCarthy McConnell McDonnell McGregor McKenzie McLaughlin Montgomery Moss Newman Nolan Norris
  Norton Olson Osborne Page Parsons Pearson Potter Pratt Quinn Ramsey Reid Reeves Rhodes Robbins Romney Rowe Rubio
  Saunders Schultz Schumer Schwartz Sharp Shepherd Sherman Sinclair Snyder Steele Stevenson Sutton Swift Thornton
  Townsend Vaughan Wade Walters Walton Watkins Watts Webster Weinstein West Wilkinson Williamson Wolf Wyatt Yates
  Alejandro Alonso Alvarez Andres Castro Chavez Enrique Felipe Gonzalo Gutierrez Herrera Jimenez Mariano Medina Mendoza
  Moreno Ortega Pereira Ramon Raul Reyes Romero Ruiz Vargas Vasquez Alain Antoine Claude Dominique Dupont Henri Laurent
  Marcel Marine Olivier Thierry Fischer Franz Friedrich Heinrich Helmut Hermann Horst Johann Ludwig Wilhelm Carlo
  Francesco Giorgio Leonardo Lorenzo Silvio Anatoly Andrei Anton Irina Maxim Medvedev Natalia Olga Pavel Svetlana
  Tatiana Audi Barclays Boots Chevron Citigroup Coca Cola Dell Ferrari Fiat Gucci Hyundai Ikea Lego Lufthansa Marriott
  Mazda Motorola Nestle Nintendo Oracle Panasonic Peugeot Pfizer Porsche Prada Reddit Renault Ryanair Shell Siemens
  Skype Snapchat Sprint Telegram TikTok Toshiba Verizon Vodafone Volvo Xbox Aberdeen Brighton Burnley Dundee Fulham Kent
  Essex Surrey Sussex Devon Cornwall Norfolk Nottingham Sheffield Southampton Swansea Watford Wembley Wimbledon Ajax
  Atletico Dortmund Inter Lazio Monaco Porto Roma Sevilla Valencia Arkansas Baltimore Cleveland Connecticut Dakota
  Delaware Idaho Indiana Kentucky Maine Maryland Minnesota Mississippi Montana Nashville Nebraska Oakland Oklahoma
  Orlando Philadelphia Phoenix Pittsburgh Portland Sacramento Tennessee Utah Vermont Wisconsin Wyoming Alberta Auckland
  Brisbane Montreal Ontario Ottawa Perth Quebec Queensland Vancouver North South East Central National International
  Royal General Global World Air Airlines Airways Bank Group Business Capital Center Club College Court Cup Express
  Financial Garden Grand Herald Hotel House Independent Island Lake Life Live Market Media Mirror Motors Observer Open
  Palace Plaza Point River Road Show Sports Star Sun Time Today Tower Town Tribune Valley Wall Associated
