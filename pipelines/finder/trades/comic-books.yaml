nouns: "comic | comic book | graphic novel | book"
name:
  headers: "Title | comic_title | Book | seriesName"
  values: "Night Heron | Night Heron 2 | Night Heron Returns | The Last Comic | Captain Tuesday | Iron Orchard | Iron Orchard Zero | Horror Hotel | Seven Crows | Salt | Moon Patrol 3000 | Moon Patrol Academy | Little Giants | The French Detective | Paper Tigers | Home | Red Harbour | Agent 44 | Dog Days of Mars | A Small Romance | Book of Ashes | Glass Knight | Best Friends Club | Undertow"
columns:
  writer:
    type: "category"
    headers: "Writer | created_by | Author | Story by"
    called: "writer | author | creator"
    values: "Mara Quill: Quill | Dev Anand Rao: Rao | Tomas Brandvold: Brandvold | Yuki Harada: Harada | Celia Okafor: Okafor | Ben Tolliver: Tolliver | Ines Marchetti: Marchetti | Otis Crane: Crane | Freya Lund: Lund | Paulo Serrano: Serrano | Hattie Voss: Voss"
    absent: "Greg Palmer | Nina Sorrel"
    before: "{v}"
    after: "by {v} | written by {v}"
    says: "I am a fan of {v} | I like the work of {v}"
    ask: "who wrote {it} | who made {it} | who is {it} by"
    question: "Do you have a favourite writer? | Any author in mind?"
  genre:
    type: "category"
    headers: "Genre | cat | Shelf section | storyType"
    called: "genre | kind of story | category"
    values: "Superhero: superheroes | Horror: scary, spooky | Science fiction: sci-fi, scifi | Fantasy | Crime: detective, noir, mystery | Humour: funny, comedy | Romance: love story, romantic | Memoir: autobiography"
    absent: "western | sports"
    before: "{v}"
    after: "in the {v} genre | from the {v} section"
    says: "I am into {v} | I feel like reading {v}"
    ask: "what kind of story is {it} | what sort of comic is {it} | what section is {it} in"
    question: "What kind of story do you like? | Which genre are you after?"
  publisher:
    type: "category"
    headers: "Publisher | imprint | Pub."
    called: "publisher | imprint"
    values: "Inkwell Press: Inkwell | Big Panel | Thunderhead | Blue Fox Comics: Blue Fox | Gutter House | Kitsune"
    absent: "Redline | Starling Books"
    before: "{v}"
    after: "from {v} | published by {v}"
    says: "I collect {v} titles | it should be from {v}"
    ask: "who publishes {it} | which company put {it} out"
    question: "Any particular publisher? | Which imprint do you collect?"
  audience:
    type: "category"
    headers: "Audience | age_band | Suitable for"
    called: "audience | age group"
    values: "Kids: children, young readers | Teens: teenagers, young adults | Adults: grown-ups, mature readers"
    absent: "babies"
    after: "for {v} | aimed at {v}"
    says: "it is for {v} | it has to suit {v}"
    ask: "who is {it} meant for | what age is {it} for"
    question: "Who will be reading it? | Which age group is it for?"
  languages:
    type: "list"
    headers: "Languages | lang | Editions in"
    called: "language | languages"
    values: "English | French | Spanish | Japanese | German | Italian"
    absent: "Polish | Korean | Welsh"
    before: "{v}"
    after: "in {v} | available in {v} | translated into {v}"
    says: "I read {v} | I need it in {v}"
    ask: "what can I read {it} in | what has {it} been translated into | what language is {it} in"
    question: "Which language do you read? | What language should it be in?"
  year:
    type: "number"
    headers: "Year | pub_year | First published"
    called: "year | publication year"
    range: "1975 2025 1"
    after: "from {v} | published {v} | that came out {v}"
    says: "it should date from {v} | the year should be {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | when was {it} published"
    question: "From around which year? | How recent should it be?"
  volumes:
    type: "number"
    headers: "Volumes | vols | No. in set"
    called: "volumes | parts"
    range: "1 8 1"
    units: "{} volumes | {} volume | {} parts | {} vols"
    before: "{v}"
    after: "in {v} | with {v}"
    says: "I want {v} | it should run to {v}"
    min: "shortest | fewest volumes"
    max: "longest | most volumes"
    less: "shorter"
    more: "longer"
    ask: "how many parts does {it} have | how long is {it}"
  copies:
    type: "number"
    headers: "Copies | qty_on_shelf | Held"
    called: "copies | number of copies"
    range: "1 6 1"
    units: "{} copies | {} copy"
    after: "with {v} | with {v} on the shelf"
    says: "you need to have {v} | there should be {v}"
    min: "fewest copies"
    max: "most copies"
    less: "fewer copies"
    more: "more copies"
    ask: "how many of {it} do you have | how many of {it} are on the shelf"
  rank:
    type: "number"
    headers: "Chart position | readers_rank | Rank (1 = best)"
    called: "rank | chart position | ranking"
    range: "1 60 1"
    cell: "{} | #{}"
    units: "number {} | rank {}"
    after: "ranked {v} | charting at {v}"
    says: "it should be ranked {v} | I want a chart position of {v}"
    min: "best | top | most popular | highest ranked"
    max: "worst | least popular | lowest ranked"
    less: "better | more popular"
    more: "worse | less popular"
    ask: "how popular is {it} | where is {it} in the chart | how good is {it}"
  colour:
    type: "flag"
    headers: "Colour | full_color | Colour art?"
    called: "colour | full colour"
    before: "full colour | colour"
    after: "in colour | with colour artwork"
    says: "it has to be in colour | I only like colour art"
    without: "in black and white | without colour"
    ask: "is {it} in colour | is {it} colour or black and white"
  plot:
    type: "text"
    headers: "Synopsis | blurb | Story | desc"
    called: "plot | synopsis | summary"
    values: "A retired postman finds he can fly and guards his seaside town by night. | Two sisters inherit a hotel where the guests are all ghosts. | A robot gardener tends the last apple tree on a ruined planet. | A blind detective hunts a jewel thief through a flooded city. | Three schoolchildren hide a baby dragon in the library basement. | A nurse remembers growing up on a fishing island during a war. | A talking dog is mistaken for the commander of a space station. | Rival bakers fall in love through letters left on a night train. | A knight made of glass crosses a desert to wake a sleeping queen. | A teenage hacker learns that her father is a masked villain. | Miners dig up an ancient bell that turns villagers into crows."
    ask: "what is {it} about | what happens in {it} | what is the story of {it}"
  shelfmark:
    type: "detail"
    kind: "code"
    headers: "Shelfmark | cat_no | Catalogue ref"
    called: "shelfmark | catalogue number"
    ask: "what code is {it} filed under | what number do I look {it} up by"
lacks:
  wishes: "that is [signed] | in [hardback] | with a [variant cover] | in [mint condition] | with a [free poster] | that won an [award]"
  asks: "[how much] is {it} | did {it} win any [prizes] | is there a [film] of {it} | how many [pages] does {it} have | where can I [buy] {it} | who [drew] {it}"
conversations: |
  Good afternoon. I am looking for a fantasy comic for children, preferably in colour. => genre=Fantasy; audience=Kids; colour=yes
  Could you tell me what the second one is about and who wrote it? => row 2; ask plot, writer
  What else has that person written? => writer=that
  How much does the first one cost? => row 1; unread cost
  Never mind. Thank you for your help. => -

  top 5 => top 5; rank=min
  just horror => genre=Horror
  next 3 => more; top 3
  whats the last one about => row last; ask plot

  who made night heron => name night heron; ask writer
  what else did they do => writer=that
  newest => year=max
  did it win any prizes => unread prizes

  3 volumes 2 copies => volumes=3; copies=2
  sci fi or crime => genre=Science fiction|Crime
  actually just crime => genre=Crime
  how many => count

  the one where there's this old postman and he can fly and he sort of looks after a seaside town => about postman; about fly; about seaside town
  yes thats it! when did it come out => ask year
  is there a movie => unread movie

  Hello, does the Panel Street Library have the Horror Hotel graphic novel? => name Horror Hotel
  Could you find out if it is suitable for teenagers or not? => check audience=Teens
  Is it in colour, and how many copies do you have? => ask colour, copies
  Please reserve it for me for 2 weeks from Monday. => action
  Could you make it 3 weeks instead? => action

  horror set in a hotel => genre=Horror; about hotel
  not too gory, and for teens => audience=Teens; unread gory
  any more? => more
  funny french comics from the 80s => new; genre=Humour; languages=French; year=1980..1989

  is iron orchard better than glass knight => name iron orchard; name glass knight; check rank=<that
  which is older => compare year=min
  are they both in spanish => row all; check languages=Spanish

  i search comic in japanese language for adult => languages=Japanese; audience=Adults
  is ok also german => languages+=German
  no superhero please => genre=!Superhero
  who is writer of first => row 1; ask writer

  My grandson is visiting from Leeds for 10 days and I would like to borrow something by Hattie Voss that was published after 2015. => writer=Hattie Voss; year=>2015
  Which of her books is the most popular? => rank=min
  How many volumes are there, and how many pages is each? => ask volumes; unread pages
  Is there anything shorter? => volumes=<that

  seven crows => name seven crows
  how many parts => ask volumes
  and agent 44? => name agent 44; ask volumes
  where can i buy it => unread buy

  somthing with crows in it => about crows
  seven volumes or less => volumes=<=7
  black n white => colour=no
  shelfmark for the 1st one => row 1; ask shelfmark

  I would like to know whether The French Detective is available in Italian. => name The French Detective; check languages=Italian
  Then please show me detective comics that are available in Italian. => genre=Crime; languages=Italian
  Could you give me the authors of all three? => row all; ask writer
  I will collect the first one tomorrow at 4 pm. => row 1; action
  How about Saturday, then? => action

  hey => -
  what genres have you got => choices genre
  any westerns => genre=western
  ok neither romance nor memoir, anything else goes => genre=!Romance|Memoir
  dont care who publishes it => publisher=any

  two copies and four volumes => copies=2; volumes=4
  blue fox => publisher=Blue Fox Comics
  before 2000 => year=<2000
  scrap the year => drop year
  show me the list => list

  I read a comic years ago, when I was 12, in which a robot looked after the last apple tree on some ruined planet. Do you know it? => about robot; about apple tree; about ruined planet
  Who published it, and in what year? => ask publisher, year
  Do you have anything newer from the same publisher? => year=>that; publisher=that

  is the moon patrol 3000 space comic for kids => name moon patrol 3000; check audience=Kids
  what about moon patrol academy => name moon patrol academy; check audience=Kids
  how good is it => ask rank
  anything better => rank=<that

  signed superhero comics => genre=Superhero; unread signed
  ok unsigned. by tolliver or crane => writer=Ben Tolliver|Otis Crane
  oldest => year=min
  whats it worth => unread worth

  Our reading group meets on the 20th, and I need a graphic novel for adults of which you hold at least five copies. => audience=Adults; copies=>=5
  It should be a single volume, and available in both English and French. => volumes=1; languages=English&French
  Would you compare those for me, please? => compare
  Which of them is ranked higher? => compare rank=min

  do you have captian tusday => name captian tusday
  is it by okafor => check writer=Celia Okafor
  what have you got by okafor => writer=Celia Okafor
  she's brilliant, met her once in 2018 => aside

  how does this work => help
  best kids comic => rank=min; audience=Kids
  whats it about => ask plot
  something in a different genre => genre=!that

  Can you tell me what Best Friends Club is about, and whether it is in colour? => name Best Friends Club; ask plot, colour
  And the same for The Last Comic, please. => name The Last Comic; ask plot, colour
  Was that one published before 1990? => check year=<1990
  Is it a hardback or not? => unread hardback

  cant remember the title, two bakers who are rivals and they leave letters on a train and fall for each other => about bakers; about rivals; about letters; about train
  who's it by => ask writer
  put 2 aside for me till friday => action
  thx => -

  latest comic from thunderhead => year=max; publisher=Thunderhead
  is it more than 3 volumes => check volumes=>3
  who did the drawings => unread drawings
  memoirs in spanish for teenagers => new; genre=Memoir; languages=Spanish; audience=Teens

  How many science fiction comic books do you have in the collection? => count; genre=Science fiction
  What is the average number of volumes? => average volumes
  And how many copies is that altogether? => total copies
  Please list the ten newest. => top 10; year=max

  salt vs undertow => name salt; name undertow; compare
  which ones longer => compare volumes=max
  is salt scary => name salt; check genre=Horror

  a small romance => name a small romance
  what languages => ask languages
  do you have Velvet Comet => name Velvet Comet

  romance, 2 vols, around 2010 => genre=Romance; volumes=2; year=~2010
  in english => languages=English
  has to be in german too => languages&=German
  doesnt need to be colour => colour=any

  I am a teacher in Bristol and I would like a children's comic about a dragon, with large print if possible. => audience=Kids; about dragon; unread large print
  Do you have more than two copies of the first one, and what is its catalogue number? => row 1; check copies=>2; ask shelfmark
  Kindly send it to the school by 6 June. => action

  4 part 1 copy => volumes=4; copies=1
  not by harada => writer=!Yuki Harada
  ranked between 1 and 20 => rank=1..20
  third one => row 3
  is it a kitsune book => check publisher=Kitsune

  is night heron 2 newer than red harbour => name night heron 2; name red harbour; check year=>that
  how much is night heron returns => name night heron returns; unread how much
  whats the difference between manga and comics anyway => aside

  Excuse me, which writers do you have in the crime section? => choices writer; genre=Crime
  Freya Lund, please, and nothing older than 2005. => writer=Freya Lund; year=>=2005
  I am trying to find the story where a blind man chases a jewel thief around a city that has been flooded. => new; about blind; about jewel thief; about flooded

  what age is the Little Giants fantasy comic for => name Little Giants; ask audience
  and who publishes home => name home; ask publisher
  any comics about giants => about giants

  3 least popular => top 3; rank=max
  what kind of story is the second => row 2; ask genre
  is there a sequel => unread sequel
  ok bye => -
