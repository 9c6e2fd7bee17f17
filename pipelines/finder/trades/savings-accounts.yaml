nouns: "account | savings account | saver | product"
name:
  headers: "Account | product_name | Plan | acctTitle"
  values: "Rainy Day Saver | Rainy Day Plus | Nest Egg | Nest Egg Issue 4 | Steady Growth Bond | Steady Growth Bond 2 | First Steps | Flexi Pot | Flexi Pot Online | Loyalty Reward | Harvest Saver | Oak Tree ISA | Acorn Junior | Summit Fixed | Summit Platinum | Monthly Habit | Home Start | Silver Years | Evergreen | Piggy Bank Club | Quick Reach | Patient Saver | Trade Reserve"
columns:
  provider:
    type: "category"
    headers: "Provider | bank_name | Institution | Issuer"
    called: "provider | bank | building society"
    values: "Aldermere Bank: Aldermere | Pennine Building Society: Pennine, PBS | Fenwick Mutual: Fenwick | Zesty | Crown and County: Crown County | Harbourside Bank: Harbourside | Tamar Credit Union: Tamar | Northlight | Goodwin Hale: Goodwin | Caledon Savings: Caledon | Mintleaf"
    absent: "Westbrook Bank | Unity Mutual | Coinwell"
    before: "{v}"
    after: "from {v} | with {v} | offered by {v}"
    says: "I'd like to save with {v} | I've heard good things about {v}"
    ask: "who offers {it} | who would hold my money in {it} | which bank is behind {it}"
    question: "Any provider you prefer? | Which bank would you like?"
  kind:
    type: "category"
    headers: "Type | acct_type | Product class"
    called: "type | account type | kind"
    values: "Easy access: instant access, no notice | Fixed rate: fixed, fixed term, fix | Notice: 90-day notice, notice period | Regular saver: regular savings, drip-feed | Tracker: base rate tracker"
    absent: "stocks and shares | pension | offset | crypto"
    before: "{v}"
    after: "of the {v} kind | on a {v} basis"
    says: "I'm after {v} | {v} would suit me best"
    ask: "what sort of account is {it} | how does {it} work | what category is {it} in"
    question: "What type of account do you want? | Easy access, notice or fixed?"
  who:
    type: "category"
    headers: "Eligibility | customer_seg | Open to"
    called: "eligibility | customer group"
    values: "Adults: grown-ups, personal | Children: kids, under 18s, minors | Students: undergrads, uni students | Seniors: pensioners, retirees, over 60s | Businesses: companies, sole traders, SMEs"
    absent: "expats | charities | trusts"
    before: "{v}"
    after: "for {v} | open to {v} | aimed at {v}"
    says: "it must accept {v} | I need one meant for {v}"
    ask: "who can open {it} | who is {it} for | who qualifies for {it}"
    question: "Who is the account for? | Who will be saving?"
  paid:
    type: "category"
    headers: "Interest paid | pay_freq | Credited"
    called: "payment frequency | interest frequency | payout"
    values: "Monthly: every month, each month | Quarterly: every three months | Annually: yearly, once a year | At maturity: at the end, on maturity"
    absent: "daily | weekly"
    after: "paying {v} | that pays interest {v} | credited {v}"
    says: "I want my interest {v} | it should pay out {v}"
    ask: "how often does {it} pay out | when do I get the interest on {it} | how frequently is {it} credited"
    question: "How often would you like interest paid? | When do you want the interest?"
  channels:
    type: "list"
    headers: "Manage via | channels | Access"
    called: "channels | ways to manage | banking options"
    values: "App: mobile app, smartphone | Online: website, internet, web | Branch: in person, counter, face to face | Telephone: phone banking, call centre | Post: mail, letter"
    absent: "cash machine | video call"
    after: "with {v} access | that I can run by {v} | managed via {v}"
    says: "I do my banking by {v} | I need {v} access"
    ask: "how do I manage {it} | how can I get at {it} | what ways are there to run {it}"
    question: "How would you like to manage it? | App, online or in a branch?"
  rate:
    type: "number"
    headers: "AER (%) | int_rate | Gross % | Rate"
    called: "interest rate | rate | AER | interest"
    range: "1 7 0.05"
    cell: "{} | {}%"
    units: "{}% | {} percent | {} per cent | {}% AER"
    after: "paying {v} | that earns {v} | at {v}"
    says: "I want to earn {v} | the return should be {v}"
    min: "lowest paying | worst rate"
    max: "best paying | highest interest | top rate"
    less: "lower paying"
    more: "better paying | with a higher rate"
    ask: "what does {it} pay | what would I earn on {it} | what's the return on {it}"
    question: "What rate are you hoping for? | How much interest do you want?"
  deposit:
    type: "number"
    headers: "Min deposit (£) | min_open | Opening bal."
    called: "minimum deposit | opening balance | minimum"
    range: "0 10000 50"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "that opens with {v} | with a minimum of {v} | needing {v} to start"
    says: "I can open it with {v} | the opening amount should be {v}"
    min: "lowest minimum | cheapest to open"
    max: "highest minimum"
    less: "with a lower minimum | needing less to open"
    more: "with a higher minimum"
    ask: "how much do I need to open {it} | what's the least I can put in {it} | what does it take to start {it}"
    question: "How much can you open it with? | What will your first deposit be?"
  term:
    type: "number"
    headers: "Term (yrs) | term_years | Duration"
    called: "term | length | duration"
    range: "1 5 1"
    cell: "{} | {} yr | {} years"
    units: "{} years | {} yr | {} year"
    after: "lasting {v} | that runs for {v}"
    says: "I can leave the money for {v} | I'm saving for {v}"
    min: "shortest | shortest term"
    max: "longest | longest term"
    less: "shorter"
    more: "longer"
    ask: "how long does {it} run | how long is my money in {it} for | how many years is {it}"
    question: "How long do you want to save for? | What term suits you?"
  closes:
    type: "date"
    headers: "Apply by | offer_end | Closing date"
    called: "closing date | deadline | offer end date"
    after: "closing {v} | whose offer ends {v} | with a deadline {v}"
    says: "the offer should end {v} | applications should close {v}"
    min: "closing soonest | first to close"
    max: "closing last | open the longest"
    less: "closing sooner"
    more: "closing later"
    ask: "when must I apply for {it} by | how long have I got to sign up for {it} | when is {it} withdrawn"
    question: "When should the offer run to? | Does the closing date matter?"
  taxfree:
    type: "flag"
    headers: "Tax free | is_isa | ISA wrapper?"
    called: "tax-free | ISA status"
    before: "tax-free | ISA"
    after: "with no tax on the interest | inside an ISA"
    says: "I don't want to pay tax on it | I want to use my ISA allowance"
    without: "that isn't an ISA | outside an ISA"
    ask: "is {it} tax free | does {it} count as an ISA | is {it} sheltered from tax"
    question: "Should it be tax-free? | Do you want an ISA?"
  joint:
    type: "flag"
    headers: "Joint | joint_allowed | 2 holders"
    called: "joint holding | joint option"
    before: "joint"
    after: "that can be in two names | I can share with my partner"
    says: "my wife and I both want to be on it | it has to allow two holders"
    without: "for one holder only | in a sole name only"
    ask: "can two of us hold {it} | can {it} be joint | can I add my husband to {it}"
    question: "Will it be a joint account? | Is it for two people?"
  link:
    type: "detail"
    kind: "link"
    headers: "More info | apply_url | Web"
    called: "link | web page | URL"
    ask: "where can I read up on {it} | where's the page for {it} | send me the link for {it}"
lacks:
  wishes: "that is [sharia compliant] | with a [debit card] | with a [welcome bonus] | that is [ethical] | with [FSCS protection] | held in [dollars]"
  asks: "what is the [penalty] on {it} | is there a [credit check] for {it} | what [ID] do I need for {it} | does {it} have [fees] | is {it} [FSCS protected] | does {it} come with a [passbook]"
conversations: |
  best easy access rate => kind=Easy access; rate=max
  who's that with => ask provider
  can i run it from an app => check channels=App
  link pls => ask link

  My aunt Beryl passed away in February and left me a little, and I'd like it fixed for three years. => kind=Fixed rate; term=3
  I would want the interest every month, to top up my pension. => paid=Monthly
  And I must be able to do it face to face, I don't hold with computers. => channels=Branch
  What does the first of those pay? => row 1; ask rate
  Could you make me an appointment for Tuesday at 11? => action

  isa over 4% => taxfree=yes; rate=>4
  ive only got 500 to open it with => deposit=<=500
  how many => count
  list => list

  whats nest egg paying => name nest egg; ask rate
  and flexi pot online => name flexi pot online; ask rate
  which needs less to open => compare deposit=min

  account for the kids => who=Children
  longest term => term=max
  is there a penalty for taking money out => unread penalty
  anything shorter => term=<that

  me and my husband want account in two names => joint=yes
  it must to be sharia compliant => unread sharia compliant
  minimum four and half percent => rate=>=4.5
  second one, how long is it? => row 2; ask term

  which banks do you cover => choices provider
  pennine or fenwick => provider=Pennine Building Society|Fenwick Mutual
  add zesty => provider+=Zesty
  top five rates => top 5; rate=max
  are they tax free => row all; ask taxfree

  what does AER mean => aside
  will rates go down this year do you think => aside
  ok so what CAN you tell me => help

  summit fixed v summit platinum => name summit fixed; name summit platinum; compare
  which pays more => compare rate=max
  when do i have to apply by => ask closes

  offers ending before 31 may => closes=<2025-05-31
  which goes first => closes=min
  i dont get paid til the 28th, anything closing later than that one => closes=>that

  not fixed and not notice => kind=!Fixed rate|Notice
  app and website both => channels=App&Online
  plus phone banking => channels&=Telephone
  any more => more

  is oak tree isa better paying than evergreen => name oak tree isa; name evergreen; check rate=>that
  is evergreen fscs protected => name evergreen; unread fscs protected

  rainy dya saver => name rainy dya saver
  is it instant access => check kind=Easy access
  can i open it with 100 quid => check deposit=<=100
  what else does that bank have => provider=that

  do you do stocks and shares => kind=stocks and shares
  what types then => choices kind
  regular savings for uni students => kind=Regular saver; who=Students
  sweet => -

  average rate on 2 year fixes => average rate; term=2; kind=Fixed rate
  and five year => average rate; term=5
  show me those, minimum deposit under 2k => list; deposit=<2000

  I run a bakery with 6 staff, need somewhere for the VAT money, so one for companies => who=Businesses
  12 months at most => term=<=1
  any fees on the last one => row last; unread fees
  different question, for myself: tax free and paid yearly => new; taxfree=yes; paid=Annually

  anyone but aldermere, they closed our branch => provider=!Aldermere Bank
  3 to 5 percent => rate=3..5
  not bothered how often it pays => paid=any
  what's the least i can put in the third => row 3; ask deposit

  Is the Gold Horizon account still going? => name Gold Horizon
  Then tell me about Silver Years. => name Silver Years
  Who is allowed to open it? => ask who
  May I add my wife to it? => ask joint
  Thank you, goodbye. => -

  used up my isa allowance so non isa only => taxfree=no
  with a welcome bonus, about 5% => unread welcome bonus; rate=~5
  open the first one and move 3000 in => row 1; action

  tracker, lowest minimum => kind=Tracker; deposit=min
  how often does it pay => ask paid
  i want a better rate than that => rate=>that
  forget tracker => drop kind

  how many accounts for pensioners can be run by post => count; who=Seniors; channels=Post
  by post or in person => channels=Post|Branch
  lets have a look => list
  how do the first two differ => row 1; row 2; compare

  harvest saver rate, term and min deposit => name harvest saver; ask rate, term, deposit
  does the offer end in june => check closes=--06
  what ID do they need => unread ID

  house deposit in 2028, want to lock away for 2-4 yrs => term=2..4
  interest at the end is fine, or quarterly => paid=At maturity|Quarterly
  doesnt need to be joint, we split up => joint=any
  next ones => more

  evening => -
  mintleaf deals closing after 1 july => provider=Mintleaf; closes=>2025-07-01
  how do i manage the 2nd => row 2; ask channels
  start fresh, worst rate on the market just for a laugh => new; rate=min

  is patient saver longer than home start => name patient saver; name home start; check term=>that
  same term as home start but with another bank => name home start; term=that; provider=!that

  nothing to pay in upfront, zero minimum, with a debit card => deposit=0; unread debit card
  just one => top 1
  does it pay above 3 => check rate=>3
  i need to close my old account ending 4471 => action

  anything that closes this friday => closes=2025-05-16
  from caledon => provider=Caledon Savings
  what do they all pay => row all; ask rate

  I'm getting a miserable 1.2 where I am now and want at least 4 percent => rate=>=4
  no notice, I might need it for the roof => kind=Easy access
  could start with ten grand at most => deposit=<=10000
  who offers each of these => row all; ask provider
  is the first one open to retirees => row 1; check who=Seniors

  ethical saver with smartphone access => unread ethical; channels=App
  any bank will do => provider=any
  is there a credit check on number 2 => row 2; unread credit check

  when does monthly habit close => name monthly habit; ask closes
  quick reach? => name quick reach; ask closes
  ta very much => -
