nouns: "person | colleague | employee | staff member"
name:
  headers: "Name | full_name | Employee | displayName"
  values: "Amara Okoye | Daniel Okoye | Priya Nair | Tom Whitlock | Tom Bassey | Sofia Lindqvist | Chen Wei | Hannah Brandt | Hannah Moss | Marek Zielny | Fatima El Amrani | Joe Carrick | Lucia de la Vega | Owen Pritchard | Keiko Mori | Sam O'Dwyer | Anne-Marie Toller | Yusuf Demir | Grace Adeyemi | Ian McAllister | Nina Petrova | Raj Malhotra | Beth Carrick"
columns:
  dept:
    type: "category"
    headers: "Department | org_unit | Team | Dept."
    called: "department | team | division"
    values: "Finance: accounts, payroll, bookkeeping | Human Resources: HR, personnel, recruitment | IT: tech support, helpdesk, computers | Sales: business development, commercial | Marketing: comms, PR | Legal: contracts, lawyers, compliance | Facilities: maintenance, estates | Engineering: R and D, developers | Customer Service: customer care, complaints | Procurement: purchasing, buying"
    absent: "catering | security | transport"
    before: "{v}"
    after: "in {v} | from {v} | who works in {v}"
    says: "I need to speak to {v} | it's a matter for {v} | I was told to ask {v}"
    ask: "which team is {it} in | what does {it} work on | what part of the company is {it} with"
    question: "Which department do you need? | Do you know what team they're in?"
  office:
    type: "category"
    headers: "Office | site_loc | Based at | workLocation"
    called: "office | site | location"
    values: "London: head office, HQ | Manchester: Mcr, Salford | Glasgow: Scotland | Dublin: Ireland | Berlin: Germany | Lisbon: Portugal | Remote: home based, wfh"
    absent: "Paris | Birmingham | Singapore"
    before: "{v}"
    after: "in {v} | based in {v} | at the {v} office"
    says: "they should be in {v} | I'm visiting {v}"
    ask: "where is {it} based | where does {it} sit | where would I find {it}"
    question: "Which office? | Where are they based?"
  grade:
    type: "category"
    headers: "Grade | job_level | Seniority | Band"
    called: "grade | level | seniority | role"
    values: "Trainee: intern, apprentice, graduate | Associate: junior, assistant | Specialist: expert, senior | Manager: team lead, supervisor | Director: head, exec"
    absent: "partner | contractor | volunteer"
    before: "{v}"
    after: "at {v} level | who is a {v}"
    says: "it needs to be a {v} | I'd like to talk to a {v}"
    ask: "how senior is {it} | what rank is {it} | what is the position of {it}"
    question: "How senior should they be? | What level are you looking for?"
  boss:
    type: "category"
    headers: "Reports to | line_mgr | Supervisor | managerName"
    called: "line manager | boss | supervisor"
    values: "Helen Strand: Helen | Victor Abara: Victor | Colm Feeney: Colm | Ruth Kaplan: Ruth | Imran Sheikh: Imran | Petra Vogel: Petra | Luis Baptista: Luis | Carol Ng: Carol | Derek Lomas: Derek | Aisha Noor: Aisha"
    absent: "Martin Crewe | Sandra Bell"
    after: "who reports to {v} | under {v} | managed by {v}"
    says: "their boss is {v} | they work for {v}"
    ask: "who does {it} answer to | who manages {it} | who is above {it}"
    question: "Do you know who they report to? | Whose team are they on?"
  speaks:
    type: "list"
    headers: "Languages | langs_spoken | Speaks | Other lang."
    called: "languages | language"
    values: "French: francais | German: deutsch | Spanish: espanol, castilian | Polish: polski | Mandarin: Chinese | Arabic | Portuguese: Brazilian | Hindi | Sign language: BSL, signing"
    absent: "Welsh | Korean | Greek"
    before: "{v} speaking"
    after: "who speaks {v} | fluent in {v} | who knows {v}"
    says: "I need something translated from {v} | the caller only speaks {v}"
    ask: "what does {it} speak | what can {it} translate | which tongues does {it} know"
    question: "Do you need a particular language? | What should they speak?"
  floor:
    type: "number"
    headers: "Floor | floor_no | Storey | Flr"
    called: "floor | storey"
    range: "1 6 1"
    cell: "{} | Floor {}"
    units: "floor {} | storey {}"
    after: "on {v} | sitting on {v}"
    says: "their desk is on {v} | I'm looking on {v}"
    min: "lowest down | nearest the ground"
    max: "highest up"
    less: "lower down | further down"
    more: "higher up | further up"
    ask: "what floor is {it} on | how far up is {it} | which button do I press in the lift for {it}"
    question: "Which floor? | Do you know what floor they sit on?"
  days:
    type: "number"
    headers: "Days/week | days_pw | Working days | FTE days"
    called: "days a week | working days"
    range: "1 5 1"
    cell: "{} | {} days"
    units: "{} days a week | {} days"
    after: "working {v} | who does {v}"
    says: "they should be in {v} | I need them {v}"
    min: "fewest days | least often in"
    max: "most days | most often in"
    less: "fewer days | in less often"
    more: "more days | in more often"
    ask: "how often is {it} in | how many days does {it} do | how much of the week does {it} work"
    question: "How many days a week should they work? | Full time or fewer days?"
  hours:
    type: "time"
    span: "yes"
    headers: "Hours | working_hrs | Shift | Available"
    called: "hours | working hours | shift"
    after: "working {v} | who is in {v} | available {v}"
    says: "I can only call {v} | I need someone there {v}"
    min: "earliest starting | first in"
    max: "latest working | last to leave"
    less: "in earlier | earlier"
    more: "in later | later"
    ask: "when is {it} in | what times does {it} work | when can I catch {it}"
    question: "What time do you need them? | When will you be calling?"
  joined:
    type: "date"
    headers: "Start date | hire_dt | Joined | dateOfJoining"
    called: "start date | joining date | first day"
    after: "who joined {v} | starting {v} | hired {v}"
    says: "they started {v} | their first day was {v}"
    min: "longest serving | first hired"
    max: "newest | most recently hired"
    less: "longer serving | hired earlier"
    more: "newer | hired later"
    ask: "when did {it} join | how long has {it} been here | when was {it} taken on"
    question: "Do you know when they started? | When did they join?"
  firstaid:
    type: "flag"
    headers: "First aider | first_aid_cert | FA trained | isFirstAider"
    called: "first aid | first aider | first aid training"
    before: "first-aid trained"
    after: "who knows first aid | with a first aid certificate"
    says: "I need a first aider | they must know first aid"
    without: "without first aid training | who is not a first aider"
    ask: "is {it} a first aider | can {it} give first aid | has {it} done the first aid course"
    question: "Do you need a first aider? | Must they be trained in first aid?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Phone | direct_dial | Tel. | DDI"
    called: "phone number | number | direct line | extension"
    ask: "how do I ring {it} | what do I dial for {it} | can I call {it}"
  email:
    type: "detail"
    kind: "email"
    headers: "Email | e_mail | Work mail | UPN"
    called: "email | email address | mail"
    ask: "where do I write to {it} | how do I message {it} | what address do I mail {it} at"
lacks:
  wishes: "with a [driving licence] | who knows [Excel] | with [security clearance] | who is a [fire warden] | with a [law degree] | in the [union]"
  asks: "what [salary] is {it} on | when is the [birthday] of {it} | is {it} on [holiday] | is there a [photo] of {it} | is {it} [married] | where did {it} [study]"
conversations: |
  priya nair number => name priya nair; ask phone
  email too => ask email
  and owen pritchard => name owen pritchard
  ta => -

  My April payslip is 212 short and I need someone in payroll => dept=Finance
  at head office => office=London
  a supervisor, preferably => grade=Manager
  when can I catch the first one => row 1; ask hours

  first aider floor 3 => firstaid=yes; floor=3
  any floor!! => floor=any
  what do i dial for the top one => row 1; ask phone

  Good afternoon, I have a gentleman on line 2 who speaks only Polish. Is there anyone who could help? => speaks=Polish
  Someone in customer care would be best. => dept=Customer Service
  They would need to be there at half past five. => hours=17:30
  Could you put me through to the second, please? => row 2; action

  who reports to helen => boss=Helen Strand
  how many is that => count
  add victors people => boss+=Victor Abara
  give me the whole list => list

  which team is tom in => name tom; ask dept
  i mean tom bassey => name tom bassey
  is he in manchester => check office=Manchester
  who else has the same boss => boss=that
  is he on holiday this week => unread holiday

  whos our newest hire => joined=max
  wat do they work on and were => ask dept, office
  who started befor them => joined=<that

  I am needing person which speak German and French both => speaks=German&French
  in sales or in marketing => dept=Sales|Marketing
  not intern please => grade=!Trainee
  have more persons? => more

  hannah brandt and hannah moss, I always mix them up, whats the difference => name hannah brandt; name hannah moss; compare
  who has been here longer => compare joined=min
  emails for both => row all; ask email

  what offices do we have => choices office
  anyone in Paris => office=Paris
  lisbon then => office=Lisbon
  which teams are over there => choices dept

  laptop died, need helpdesk, someone in before 8am => dept=IT; hours=<08:00
  don't care which site => office=any
  who starts earliest => hours=min
  log a ticket for me, asset 40417 => action

  how many people joined in April => count; joined=--04
  and since the 1st of May? => count; joined=>=2025-05-01
  those without first aid training => firstaid=no
  who manages the last one => row last; ask boss

  what can you tell me => help
  head of legal => grade=Director; dept=Legal
  what's the first one's salary => row 1; unread salary
  worth a try => -

  is marek zeilny in at 4pm => name marek zeilny; check hours=16:00
  does he do five days => check days=5
  does he know spanish => check speaks=Spanish
  what does he speak then => ask speaks

  part timers, three days a week or fewer => days=<=3
  outside london and dublin => office=!London|Dublin
  average days they work => average days
  any of them in the union => unread union

  I met someone at the Brighton conference, table 9, she was in purchasing and sat on the fifth floor I think => dept=Procurement; floor=5
  or it might've been anywhere above the 2nd => floor=>2
  have you got a photo of number 2 => row 2; unread photo
  oh well. I also need a BSL signer in Glasgow => new; speaks=Sign language; office=Glasgow

  Does a Gerald Pym work here? => name Gerald Pym
  Then Ms El Amrani? => name El Amrani
  How senior is she? => ask grade
  Who else is in her department? => dept=that

  5 longest serving in engineering => top 5; joined=min; dept=Engineering
  when did the third join => row 3; ask joined
  when's their birthday => unread birthday
  what's a good ten year gift => aside

  hr wfh => dept=Human Resources; office=Remote
  still working after 6 in the evening => hours=>18:00
  remove the remote bit => drop office
  set up a call with the first for Friday 10:30 => row 1; action

  did beth carrick start after joe carrick => name beth carrick; name joe carrick; check joined=>that
  are they married lol => unread married
  what floors are they on => row all; ask floor

  anyone starting next Monday => joined=2025-05-19
  what about the 2nd of June => joined=2025-06-02
  just the apprentices => grade=Trainee

  hiya => -
  mandarin speaker who's good with Excel => speaks=Mandarin; unread Excel
  in more than 3 days => days=>3
  arabic as well as chinese => speaks&=Arabic
  is the first a first aider => row 1; ask firstaid

  where does keiko sit => name keiko; ask office
  yusuf? => name yusuf
  someone on his level but at another site => grade=that; office=!that

  estates people on floors 1 to 3 => dept=Facilities; floor=1..3
  who's a fire warden => unread fire warden
  ok who's highest up the building => floor=max
  this coffee machine is a disgrace => aside

  everyone under Petra Vogel in Berlin => list; boss=Petra Vogel; office=Berlin
  juniors or seniors => grade=Associate|Specialist
  how do the first two differ => row 1; row 2; compare
  who's in more days => compare days=max

  directors around at about 1pm => grade=Director; hours=~13:00
  I don't need a director really => grade=any
  the rest please => more
  unrelated: how many staff in comms => new; count; dept=Marketing

  contact details for Ian McAllister, phone and mail => name Ian McAllister; ask phone, email
  does he report to Colm => check boss=Colm Feeney
  thats all, bye => -

  got a supplier contract in portuguese, 40 pages, need one of the lawyers who can read it => speaks=Portuguese; dept=Legal
  who isn't under Derek => boss=!Derek Lomas
  how often is number 1 in => row 1; ask days
  do they have security clearance => unread security clearance

  raj malhotra hours => name raj malhotra; ask hours
  anyone who's in later than him => hours=>that
