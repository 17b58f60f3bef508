# How English names sound, for finding the one that another script spells. Model-labelled.

# Keys are regular expressions, and the first that fits is used. Commas part the choices. Sounds that other scripts
# seldom keep apart are one: b and p, f and v, s and z, g and j, and "ch" and "sh", which are C.
sounds: {
  tch: C, sch: "C,sk", sh: C, ch: "C,k", ph: f, th: "t,d", gh: "g,", kh: k, ck: k, cq: k, "c(?=[eiy])": s, "[cq]": k,
  x: ks, "dg(?=e)": g, j: "g,i", p: b, v: f, tz: ts, z: s, wh: w, "(?<=[aeiou])h(?![aeiou])": ",h",
  "(?<=[rd])h": ",h", w: "w,f"}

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
