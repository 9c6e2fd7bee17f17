nouns: "paper | article | publication | study"
name:
  headers: "Title | paper_title | Publication | dcTitle"
  values: "Sleep and Recall | Sleep and Recall Revisited | Counting Bees | The Cost of Waiting | Sparse Maps | Sparse Maps at Scale | Warm Rivers | Cities After Dark | Why Bridges Hum | Salt in the Soil | Trust in Small Groups | A Theory of Queues | Melting Margins I | Melting Margins II | Learning from Noise | The Quiet Gene | Wages and Weather | Dust Between Stars | Faster Folding | Old Words New Meanings | Coral Clocks | Notes on Drift"
columns:
  first:
    type: "category"
    headers: "First author | author_1 | Lead author | AU1"
    called: "first author | lead author | main author"
    values: "Amina Diallo: Diallo | Henrik Solberg: Solberg | Wei Tan: Tan, Dr Tan | Rosa Quintero: Quintero | Tobias Reuter: Reuter | Leila Haddad: Haddad, Prof Haddad | Arjun Mehra: Mehra | Fiona Kerrigan: Kerrigan | Kenji Morita: Morita | Olga Petrenko: Petrenko | Samuel Okoro: Okoro | Clara Voigt: Voigt"
    absent: "Bergmann | Nina Castell | Yusuf Aydin"
    after: "led by {v} | first-authored by {v} | with {v} as first author"
    says: "the lead author is {v} | {v} should be named first"
    ask: "who led {it} | whose name comes first on {it} | who is the main author of {it}"
    question: "Who is the first author? | Do you know who led the work?"
  second:
    type: "category"
    same_as: "first"
    either: "author"
    headers: "Second author | author_2 | Co-author | AU2"
    called: "second author | co-author"
    after: "with {v} as second author | with {v} listed second | where the co-author is {v}"
    says: "the second author is {v} | {v} should be named second"
    ask: "who is the co-author of {it} | whose name comes second on {it} | who else is on {it}"
    question: "Who is the second author? | Do you know the co-author?"
  field:
    type: "category"
    headers: "Field | subject_area | Discipline | SC"
    called: "field | subject | discipline"
    values: "Biology: life sciences, genetics, bio | Computer science: CS, computing, machine learning | Economics: econ, finance | Psychology: psych, cognitive science | Physics: astrophysics, optics | Earth science: geology, geoscience | Linguistics: phonetics, syntax | Engineering: civil engineering, mechanics"
    absent: "law | history | chemistry | philosophy"
    before: "{v}"
    after: "in {v} | from the field of {v} | filed under {v}"
    says: "I work in {v} | my degree is in {v} | I'm reading up on {v}"
    ask: "what discipline is {it} in | which area does {it} belong to | what is {it} filed under"
    question: "Which field are you interested in? | What subject area?"
  kind:
    type: "category"
    headers: "Type | doc_type | Output type | PT"
    called: "type | document type"
    values: "Journal article: journal paper, journal piece | Conference paper: proceedings, conference | Preprint: working paper, draft | Review: survey, literature review | Thesis: dissertation, PhD thesis"
    absent: "patent | poster | book chapter"
    before: "{v}"
    after: "published as a {v} | in the form of a {v}"
    says: "I need a {v} | it was a {v}"
    ask: "what sort of publication is {it} | how was {it} published | what kind of document is {it}"
    question: "What type of publication? | Journal article, preprint or something else?"
  methods:
    type: "list"
    headers: "Methods | methodology | Approach | methodTags"
    called: "methods | methodology | approach"
    values: "Experiment: RCT, lab study, trial | Simulation: modelling, Monte Carlo | Fieldwork: field study, field observation | Interviews: qualitative, focus groups | Regression: econometrics, statistical analysis | Proof: theorem, formal analysis"
    absent: "autopsy | eye tracking | archival"
    after: "using {v} | based on {v} | that relies on {v}"
    says: "it should use {v} | I'm interested in work done by {v}"
    ask: "how was {it} carried out | what approach does {it} take | how did they get the results in {it}"
    question: "Any particular method? | Which approach should it use?"
  year:
    type: "number"
    headers: "Year | pub_year | Published | PY"
    called: "year | publication year"
    range: "1998 2025 1"
    cell: "{}"
    units: "{}"
    after: "published {v} | dated {v} | that came out {v}"
    says: "it appeared {v} | the year should be {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | when was {it} written"
    question: "From which years? | How recent should it be?"
  cites:
    type: "number"
    headers: "Citations | times_cited | Cited by | TC"
    called: "citations | citation count"
    range: "0 2400 1"
    cell: "{}"
    units: "{} citations | {} cites"
    after: "with {v} | that has gathered {v}"
    says: "it should have {v} | I only want work with {v}"
    min: "least cited | most overlooked"
    max: "most cited | most influential"
    less: "less cited"
    more: "more cited | more influential"
    ask: "how often has {it} been cited | how influential is {it} | how many people have referenced {it}"
  pages:
    type: "number"
    headers: "Pages | page_count | Length (pp.) | PG"
    called: "length | page count | pages"
    range: "3 80 1"
    cell: "{} | {} pp."
    units: "{} pages | {} pp"
    after: "of {v} | running to {v}"
    says: "I have time for {v} | it should be {v}"
    min: "shortest | briefest"
    max: "longest"
    less: "shorter | briefer"
    more: "longer"
    ask: "how long is {it} | how much reading is {it} | how many pages is {it}"
  open:
    type: "flag"
    headers: "Open access | is_oa | Free full text? | OA"
    called: "open access | free access"
    before: "open-access | free"
    after: "that I can read for free | with no paywall"
    says: "I have no library login | I can't pay for access"
    without: "behind a paywall | for subscribers only"
    ask: "can I read {it} for free | is {it} open access | can I get {it} without a subscription"
    question: "Does it need to be free to read? | Open access only?"
  reviewed:
    type: "flag"
    headers: "Peer reviewed | refereed | Reviewed? | peerRev"
    called: "peer review | refereeing"
    before: "peer-reviewed | refereed"
    after: "that passed peer review | checked by referees"
    says: "my tutor only accepts refereed sources | it must be peer reviewed"
    without: "not yet peer reviewed | that is unrefereed"
    ask: "has {it} been refereed | did {it} go through peer review | is {it} peer reviewed"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | doi_link | Full text | permalink"
    called: "link | DOI | URL"
    ask: "where can I read {it} | where is the PDF of {it} | where do I find {it} online"
  abstract:
    type: "text"
    headers: "Abstract | summary | Synopsis | AB"
    called: "abstract | summary"
    values: "A short nap improves memory for word lists in students. | Pollinator numbers fall where hedgerows are removed. | Hospital waiting times lower later earnings. | Pruned neural networks keep their accuracy on small devices. | Rising water temperature shifts salmon migration. | Street lighting changes how safe pedestrians feel. | Wind makes suspension cables vibrate at low frequencies. | Irrigation raises soil salinity and cuts wheat yields. | Glacier retreat is measured from satellite images. | Teenagers spread slang through social media. | Protein folding is predicted with less computation. | Interstellar dust dims the light of distant galaxies."
    ask: "what is {it} about | what did {it} find | sum up {it} for me"
lacks:
  wishes: "written in [German] | with [source code] | with a large [sample size] | from [Cambridge] | with a high [impact factor] | that has been [replicated]"
  asks: "who [funded] {it} | has {it} been [retracted] | which [university] is {it} from | is the [dataset] for {it} available | how many [figures] are in {it} | did {it} win a [prize]"
conversations: |
  papers by Solberg => author=Henrik Solberg
  only where he's first author => drop author; first=Henrik Solberg
  most cited => cites=max
  who's the co-author on it => ask second

  I'm writing a 3000 word essay due on Friday and I need something on salmon migration => about salmon migration
  my tutor says refereed sources only => reviewed=yes
  can I read the first one without paying => row 1; ask open
  link please => ask link

  who wrote Counting Bees => name Counting Bees; ask first, second
  and Coral Clocks? => name Coral Clocks; ask first, second
  what else has that lead author led => first=that

  first author diallo second author tan => first=Amina Diallo; second=Wei Tan
  or maybe it was tan first and diallo second => first=Wei Tan; second=Amina Diallo
  around 2015 => year=~2015
  thats the one cheers => -

  Dear librarian, I would be grateful for any economics papers published since 2020. => field=Economics; year=>=2020
  Please leave out working papers and dissertations. => kind=!Preprint|Thesis
  Could you summarise the second for me? => row 2; ask abstract
  Do you know who funded it? => unread funded

  how many has Prof Haddad got her name on => count; author=Leila Haddad
  and as second author only? => count; drop author; second=Leila Haddad
  list them => list
  years? => row all; ask year

  i am searching article of machine learning with more of 500 citation => field=Computer science; cites=>500
  must be free, my university not have subscription => open=yes
  with source code => unread source code
  show me other ones => more

  sparse maps vs sparse maps at scale => name sparse maps; name sparse maps at scale; compare
  which gets cited more => compare cites=max
  is morita one of the authors => check author=Kenji Morita

  anything kerrigan or okoro worked on => author=Fiona Kerrigan|Samuel Okoro
  add voigt => author+=Clara Voigt
  between 2005 and 2012 => year=2005..2012
  how long's the last one => row last; ask pages
  something shorter => pages=<that

  what can i search by => help
  which subjects are covered => choices field
  psych, using an rct and interviews => field=Psychology; methods=Experiment&Interviews
  regression as well => methods&=Regression

  why brigdes hum => name why brigdes hum
  has it been retracted => unread retracted
  was it before 2010 => check year=<2010
  anything newer in the same field => year=>that; field=that

  five most recent lit reviews => top 5; year=max; kind=Review
  ten pages at most, I've a train at 6 => pages=<=10
  email me the first two as PDFs => action

  total citations for Quintero => total cites; author=Rosa Quintero
  and for Reuter => total cites; author=Tobias Reuter
  what counts as a good h-index => aside

  glacier retreat => about glacier retreat
  not led by Petrenko, I've read all hers => first=!Olga Petrenko
  how did they do the top one => row 1; ask methods
  is the dataset available => unread dataset

  is Warm Rivers older than Salt in the Soil => name Warm Rivers; name Salt in the Soil; check year=<that
  which is the quicker read => compare pages=min
  have both been peer reviewed => row all; ask reviewed

  mehra and morita together => author=Arjun Mehra&Kenji Morita
  conference or journal paper => kind=Conference paper|Journal article
  any year => year=any
  different project now, I need stuff on slang => new; about slang

  average length of a phd thesis here => average pages; kind=Thesis
  in physics => average pages; field=Physics
  mine's 212 and counting, send help lol => aside

  Do you hold "A Grammar of Tides"? => name A Grammar of Tides
  Perhaps I mean Notes on Drift. => name Notes on Drift
  Is Reuter the first author? => check first=Tobias Reuter
  Please request a printed copy for me, card number 40917. => action

  chemistry papers 2023 => field=chemistry; year=2023
  bio then => field=Biology
  written in German => unread German
  forget the year => drop year

  who has been second author to Okoro => choices second; first=Samuel Okoro
  the ones with Solberg in second place => second=Henrik Solberg
  compare 1 and 3 => row 1; row 3; compare

  hello => -
  saw a talk in Leiden 2 years back about protein folding, trying to find the paper => about protein folding
  it was monte carlo I think => methods=Simulation
  which university is the second from => row 2; unread university
  who led it and when => ask first, year

  paywalled geology papers with fewer than ten cites => open=no; field=Earth science; cites=<10
  oldest => year=min
  what sort of publication is that => ask kind

  how do i cite a website in APA => aside
  refereed linguistics, at least 1k citations => reviewed=yes; field=Linguistics; cites=>=1000
  peer review not essential => reviewed=any
  dont care who wrote it => author=any
  next page => more

  what did melting margins II find => name melting margins II; ask abstract
  does it use fieldwork => check methods=Fieldwork
  how many times cited => ask cites
  anything more influential => cites=>that

  engineering, nothing with Voigt on it => field=Engineering; author=!Clara Voigt
  over 20 pages, with a big sample size => pages=>20; unread sample size
  just the top 2 => top 2
  great, that'll do => -

  lead author Bergmann => first=Bergmann
  hm try quintero as lead, on street lighting => first=Rosa Quintero; about street lighting
  what field is the first one in => row 1; ask field

  Kerrigan 2019 => author=Fiona Kerrigan; year=2019
  she wasn't lead, she was listed second => drop author; second=Fiona Kerrigan
  whose name is first on the top one => row 1; ask first
  doi? => ask link

  my uncle farms 300 acres and asked me if there's research on soil salinity => about soil salinity
  nothing from before 2015 => year=>=2015
  has the first been replicated => row 1; unread replicated
  what's the gist of it => ask abstract

  is haddad second author on the quiet gene => name the quiet gene; check second=Leila Haddad
  others with the same second author => second=that
  but a different lead => first=!that
