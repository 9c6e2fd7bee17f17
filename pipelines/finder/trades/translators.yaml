nouns: "translator | linguist | freelancer | language professional"
name:
  headers: "Translator | full_name | Member | Linguist Name"
  values: "Agnieszka Dorr | Marta Velloso | Marta Keane | Yusuf Demirel | Hana Morikawa | Pierre Lautrin | Claire Lautrin | Li Wenna | Omar El Haddi | Ingrid Sauter | Tomas Brenner | Tomas Ruiz Calder | Olga Verenko | Sam Whitlock | Beatriz do Amaral | Jun Takeda-Ross | Farida Nasrin | Giulia Ferrandi | Anneke van Doorn | Dmitri Kolvan | Ruth Abelard | Karim Bensaid | Eve O'Dowd"
columns:
  source:
    type: category
    headers: "Source language | src_lang | From | SL"
    called: "source language | original language"
    values: "English: Eng, EN | French: francais, FR | German: Deutsch, Swiss German | Spanish: Castilian, espanol | Portuguese: Brazilian | Italian: italiano | Polish: polski | Russian: RU | Arabic | Chinese: Mandarin, Cantonese | Japanese: JP | Turkish"
    absent: "Korean | Swahili | Finnish | Latin"
    after: "from {v} | working out of {v} | who reads {v}"
    says: "the original is in {v} | my document is written in {v} | I have been sent something in {v}"
    ask: "what does {it} translate from | which language does {it} work out of | what is the source language of {it}"
    question: "What language is the original in? | Which language are we translating from?"
  target:
    type: category
    same_as: "source"
    either: "language"
    headers: "Target language | tgt_lang | Into | TL"
    called: "target language | output language"
    after: "into {v} | to {v} | who writes in {v}"
    says: "I need it in {v} | it has to end up in {v} | the readers only know {v}"
    ask: "what does {it} translate into | which language does {it} write in | what is the target language of {it}"
    question: "Which language do you need it in? | What should it be translated into?"
  city:
    type: category
    headers: "Based in | city | Location | officeTown"
    called: "city | location | base"
    values: "London: LDN, Croydon | Edinburgh: Leith | Dublin | Brussels: Bruxelles | Berlin | Madrid | Geneva: Geneve | New York: NYC, Brooklyn"
    absent: "Paris | Toronto | Sydney"
    before: "{v} based"
    after: "in {v} | based in {v} | who lives near {v}"
    says: "our office is in {v} | I would like to meet in {v}"
    ask: "where is {it} based | where does {it} live | which city does {it} work in"
    question: "Should they be in a particular city? | Where are you?"
  fields:
    type: list
    headers: "Specialisms | subject_areas | Domains | Fields of Expertise"
    called: "specialism | subject | field"
    values: "Legal: contracts, law, court papers | Medical: clinical, pharma, hospital records | Technical: engineering, manuals | Financial: banking, accounts, annual reports | Marketing: advertising, brochures | Literary: novels, poetry, fiction | Academic: theses, research papers | Software: apps, localisation"
    absent: "culinary | maritime | sports"
    before: "{v}"
    after: "who specialises in {v} | with {v} experience | for {v} work"
    says: "the subject is {v} | they need to know their way round {v}"
    ask: "what does {it} specialise in | what sort of texts does {it} take | which subjects does {it} cover"
    question: "What kind of text is it? | Which subject area?"
  rate:
    type: number
    headers: "Rate per 1000 words | rate_kw_gbp | Fee (£/1k) | Tariff"
    called: "rate | price | fee"
    range: "55 220 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | £{} per thousand words"
    after: "charging {v} | for {v} | whose rate is {v}"
    says: "I can pay {v} | we have allowed {v}"
    min: "cheapest | most affordable"
    max: "most expensive | dearest"
    less: "cheaper | more affordable"
    more: "dearer | more expensive"
    ask: "what does {it} charge | how much is {it} | what would {it} cost me"
    question: "What can you pay per thousand words? | Do you have a budget?"
  experience:
    type: number
    headers: "Experience (yrs) | years_active | Exp."
    called: "experience | years in practice"
    range: "1 35 1"
    cell: "{} | {} yrs"
    units: "{} years | {} yrs"
    after: "with {v} of experience | who has been at it {v}"
    says: "they should have {v} behind them | I want {v} in the trade"
    min: "least experienced | most junior"
    max: "most experienced | most senior"
    less: "less experienced | more junior"
    more: "more experienced | more senior"
    ask: "how long has {it} been translating | how experienced is {it} | how many years has {it} done"
    question: "How much experience should they have? | How senior a person do you need?"
  turnaround:
    type: number
    headers: "Turnaround (days) | tat_days | Lead Time"
    called: "turnaround | delivery time"
    range: "1 7 1"
    cell: "{} | {} d | {} days"
    units: "{} days | {} working days"
    after: "who delivers in {v} | with a turnaround of {v}"
    says: "I need it back in {v} | I can wait {v}"
    min: "fastest | quickest"
    max: "slowest"
    less: "faster | quicker"
    more: "slower"
    ask: "how quick is {it} | how long does {it} take | how many days does {it} need"
    question: "How quickly do you need it back? | How many days can you allow?"
  free:
    type: date
    headers: "Next available | avail_from | Free From"
    called: "availability | start date"
    after: "who can start {v} | becoming free {v}"
    says: "work has to begin {v} | they need to start {v}"
    min: "soonest available | first free"
    max: "last to come free"
    less: "free sooner | available earlier"
    more: "free later"
    ask: "when can {it} start | when is {it} next free | how soon could {it} take a job"
    question: "When should the work start? | When do you need them?"
  sworn:
    type: flag
    headers: "Sworn | is_certified | Cert. translations?"
    called: "sworn | certified"
    before: "sworn | certified"
    after: "who can certify documents | with an official stamp"
    says: "the embassy wants it certified | it has to be a sworn translation"
    without: "who is not sworn | without certification"
    ask: "is {it} sworn | can {it} certify a translation | does {it} have an official stamp"
    question: "Does it need to be certified? | Do you need a sworn translator?"
  interprets:
    type: flag
    headers: "Interpreting | also_interprets | Interp Y/N"
    called: "interpreting | spoken work"
    after: "who also interprets | who can interpret at a meeting"
    says: "I need interpreting as well | they must do spoken work too"
    without: "who does written work only | who doesn't interpret"
    ask: "does {it} interpret | could {it} interpret at a meeting | does {it} take spoken work"
    question: "Will you need interpreting too? | Is there any spoken work?"
  email:
    type: detail
    kind: "email"
    headers: "Email | contact_email | E-mail Addr"
    called: "email | email address"
    ask: "how do I write to {it} | what is the email for {it} | where do I send {it} the file"
  phone:
    type: detail
    kind: "phone"
    headers: "Phone | mob | Tel."
    called: "phone number | mobile"
    ask: "how do I call {it} | what number is {it} on"
lacks:
  wishes: "who uses [Trados] | with [security clearance] | who can read [handwriting] | with a [PhD] | who works [weekends] | with [indemnity insurance]"
  asks: "does {it} have a [minimum charge] | will {it} sign an [NDA] | where did {it} [study] | does {it} have [references] | is {it} [VAT registered] | does {it} take [PayPal]"
conversations: |
  german to english legal => source=German; target=English; fields=Legal
  sworn => sworn=yes
  cheapest => rate=min
  email => ask email

  I'm getting married in Seville on 12 July and the registry wants my birth certificate put into Spanish, certified => target=Spanish; sworn=yes
  it's in English at the moment => source=English
  how quick is the first one => row 1; ask turnaround
  anyone faster => turnaround=<that
  great, book the top one for me => row 1; action

  what does marta velloso charge => name marta velloso; ask rate
  and marta keane => name marta keane; ask rate
  which way does she translate, from and into => ask source, target

  anyone who works with Japanese, either direction => language=Japanese
  how many is that => count
  list them => list
  does the last one know manuals => row last; check fields=Technical

  Good day. I have hospital papers in Polish, doctor here is not understand, must be English => fields=Medical; source=Polish; target=English
  some is handwriting => unread handwriting
  I need in maximum 2 days => turnaround=<=2
  give me telephone of first => row 1; ask phone

  which languages can you translate into => choices target
  and out of => choices source
  into mandarin from french => target=Chinese; source=French
  oops other way round => source=Chinese; target=French

  Would you compare Pierre Lautrin with Claire Lautrin for me? => name Pierre Lautrin; name Claire Lautrin; compare
  Who has been doing it longer? => compare experience=max
  When could each of them start? => row all; ask free
  That is most helpful. => -

  EN>PT marketing, up to 120 per thousand => source=English; target=Portuguese; fields=Marketing; rate=<=120
  must use Trados => unread Trados
  apps as well as marketing => fields&=Software
  who else => more

  korean to english => source=korean; target=English
  no luck eh. i also have a letter in russian => source=Russian
  dont need it certified => sworn=any
  where they live doesnt matter => city=any

  somebody in Brussels who can interpret too, we have 14 delegates coming => city=Brussels; interprets=yes
  Geneva is OK too => city+=Geneva
  able to start before the 26th => free=<2025-05-26
  will number two sign an NDA => row 2; unread NDA

  is yusuf demirel cheaper than karim bensaid => name yusuf demirel; name karim bensaid; check rate=<that
  where's karim based => name karim; ask city
  who else is there in that city => city=that

  my nan left 300 pages of poetry in Italian and none of us can read it => fields=Literary; source=Italian
  ten years experience at the very least => experience=>=10
  is the second under £100 => row 2; check rate=<100
  someone more affordable => rate=<that

  how do you say thank you in Turkish => aside
  oh. so what is this for => help
  alright, people who translate into Turkish => target=Turkish
  who's free soonest => free=min

  average rate for arabic into english => average rate; source=Arabic; target=English
  and from spanish => average rate; source=Spanish
  the 4 most senior => top 4; experience=max

  ingrid sauer => name ingrid sauer
  can she stamp official documents => ask sworn
  does she go into french => check target=French
  minimum charge? => unread minimum charge
  ask her for a quote on 4,500 words by the 29th => action

  contracts and annual reports, both => fields=Legal&Financial
  not london => city=!London
  £90-150 => rate=90..150
  take off the price limit => drop rate
  unrelated, who does theses into German => new; fields=Academic; target=German

  24 hour turnaround => turnaround=1
  who can start tomorrow => free=2025-05-15
  out of french or italian => source=French|Italian
  emails for all of them pls => row all; ask email

  Is Henrik Dahl on your register? => name Henrik Dahl
  Then Olga Verenko, what are her subjects? => name Olga Verenko; ask fields
  And where did she study? => unread study
  Anyone with the same source language but more experience? => source=that; experience=>that

  how many sworn translators in NYC => count; sworn=yes; city=New York
  what fields do they cover => choices fields
  with security clearance => unread security clearance

  hiya => -
  need our brochures done in arabic, there's 3 of them => fields=Marketing; target=Arabic
  around 100 quid a thousand => rate=~100
  does the 1st take paypal => row 1; unread paypal
  ok send them my file => action

  from english into anything other than french or german => source=English; target=!French|German
  someone coming free in June => free=--06
  a few more => more
  what does the third translate into => row 3; ask target

  is google translate good enough for a visa => aside
  right, certified then, from Turkish, back in under a week => sworn=yes; source=Turkish; turnaround=<7
  rate and turnaround for no. 2 => row 2; ask rate, turnaround

  tomas brenner and tomas ruiz, who's quicker => name tomas brenner; name tomas ruiz; compare turnaround=min
  do either interpret => row all; ask interprets
  has brenner got over 15 years => name brenner; check experience=>15

  I run a lab in Leith with 9 staff, want a local pharma specialist => city=Edinburgh; fields=Medical
  with a PhD preferably => unread PhD
  technical would do instead of medical => fields=Technical
  no rush so any turnaround => turnaround=any

  Portuguese speakers, to or from, I don't mind => language=Portuguese
  written work only => interprets=no
  less than 5 yrs in the job => experience=<5
  who's your most expensive translator overall => new; rate=max

  when is Li Wenna free => name Li Wenna; ask free
  anybody who can start earlier, same target language => free=<that; target=that
  is the first one in Dublin => row 1; check city=Dublin
  set up a call for Monday at 3 => action
  thx bye => -

  spanish english => source=Spanish; target=English
  madrid or berlin, starting next Monday or earlier => city=Madrid|Berlin; free=<=2025-05-19
  never mind the start date => drop free
  two quickest => top 2; turnaround=min
