# Patterns that back up the networks, valid in both Python and RE2. Each is searched for in lower-case text.

# What a user's line shows, whatever the tracker makes of it.
utterances:
  greet: ^\W*(hello|hi|hey|hiya|howdy|greetings|good (morning|afternoon|evening))\b(\W+(there|again|how are you|are you there|can you help( me)?))*\W*$
  thanks: \b(thank|thanks|thankyou|thx|ty|cheers|appreciated?|helpful)\b
  bye: >-
    bye\b|\b(see you|good ?night|take care|farewell|ciao|gotta go|(nice|good|great|wonderful|lovely) (day|evening|night)|you too|same to you)\b|\b(that'?s|that is|that('ll| will| would| should) be|that was|this is) (all|it|everything)\b|\b(nothing (else|more|further)|no (more|further) questions|(i'?m|i am) (done|all set|good|fine)|that('ll| will| should) do( it)?\W*$|everything i need)|^\W*(quit|exit)\W*$
  action: >-
    (^|[.,!?] |\b(you|to|please|and|i|we|i'll|let's|just) )(book|reserve)\b( \w|\W*$)|\b(make|place|need|want|like|get|cancel|change|confirm) (me |us )?(a|an|my|the|that) (reservation|booking|order|appointment|reminder)\b|\b(order|buy|purchase|rent|hire|hold|ship|deliver|cancel) (it|them|that one|this one|one)\b|\b(sign|enrol|enroll) (me|us)\b|\bremind me to\b|\bto (my|the) (cart|basket)\b
  question: \?
  # A question that takes a yes or a no, and one that is about the row being talked about.
  polar: (^|[.,!?] |\b(and|so|but|ok|okay) )(is|are|does|do|has|have|can|was|isn't|doesn't) |\b(if|whether)\b|, (right|correct|isn't it)\W*$
  polar_of_it: >-
    (^|[.,!?] |\b(and|so|but|ok|okay) )(is|are|does|do|has|isn't|doesn't) (it|they|that|this|its|their)\b|\b(know|me|check|wonder) (if|whether) (it|they|that|this)\b
  # The parts of a reply that ask or deny, and so claim nothing.
  claims_nothing: >-
    \b((would|do|did|will) you|(shall|should|can|may) i|what|which|when|how many)\b[^.?!]*\?|\b(not|unable|cannot|fully|(can|could|was|is|did|has|have|wo|do)n?'? ?t)\b( \w+){0,5}

# What a reply says to claim that something was done, by the name of the action.
claims:
  book: >-
    \b(booked|reserved)\b|\b(booking|reservation)s?\b[^.?!]{0,40}\b(successful|success|complete|completed|confirmed|made|set|done|through|cancell?ed)\b|\b(made|have|got|confirmed|secured) (you )?(a|the|your|that) (booking|reservation)\b|\b(was|am|were) able to (book|reserve|make)\b|\b(your|booking|reservation) reference\b|\bconfirmation (number|code)|\b(will|ll) (book|reserve)\b
  order: >-
    \b(i|we|been|have|ve|successfully|is now) (\w+ )?(ordered|bought|purchased)\b|^(ordered|bought|purchased)\b|\b(order|purchase) (is|was|has been) (placed|confirmed|complete|made|on its way)|\bplaced (the|your|an|that) order|\badded\b[^.?!]*\b(cart|basket)\b|\b(will|ll) (order|buy)\b
  remind: >-
    \b(reminder|alarm)\b[^.?!]*\b(set|created|added|scheduled|made)\b|\b(set|setting|created|creating|added|adding|made)\b[^.?!]*\b(reminder|alarm|calendar|schedule)\b|\b(will|ll) remind\b|\b(i|have|ve|been|will|ll) (scheduled|schedule)\b|\bscheduling\b
  navigate: >-
    \b(set|setting|sent|sending|send|starting|started)\b[^.?!]*\b(gps|navigation|route|directions|screen|map|destination)\b|\b(gps|navigation|route|directions)\b[^.?!]*\b(set|sent|started)\b|\bnavigating\b

# Classes of single words.
words:
  # Each turns the value after it into "anything but".
  negators: not isn't isnt aren't arent don't dont doesn't doesnt wasn't without except excluding exclude besides non avoid neither
  # The same where the word before is one of `openers`: "anything but", "other than", "apart from", "instead of".
  paired_negators: but than from of
  openers: anything everything anywhere any other rather apart aside instead outside
  # These turn a value away too, but a careless "no" may only be an answer.
  weak_negators: no nothing hate dislike
  # These open a question where a row's name follows.
  wondering: isn't isnt aren't arent doesn't doesnt wasn't
  # May stand between a negator and its value.
  fillers: >
    a an the in on at of for from to any too very so be is are with located situated serve serves serving have has having
    offer offers offering want like fancy need really one ones anything something - do does made
  indifferent: anywhere anything whatever wherever whichever care matter mind regardless elsewhere
  conditionals: if why unless whether
  pronouns: you there it they that is are 's do does i we
  # After these, a word that is not an everyday one looks like a name, and after the next, like a wish or a column.
  name_leads: of for about at called named does
  wish_leads: with without has have having serve serves serving offer offers in near by from is are and or any its their some
  articles: the a an
  possessive: "'s"

  # In replies. A learned reply may use the first two only where its plan is that there is no match.
  denials: no not none nothing don't doesn't isn't aren't can't cannot couldn't unable sorry unfortunately afraid
  assents: yes yeah yep correct
  # What claims exactly one row after `count_leads`, what does so anywhere, and what claims at least two or three.
  one: one
  count_leads: is 's are only just have found see show
  only: only
  others: other others more another
  two_or_more: both couple several few multiple
  three_or_more: numerous lots plenty
  # Between a column's name and its value.
  links: is are 's of for the a an be it would ":" number range type
  marks: . ? ! 。 ？ ！
  question_marks: "? ？ ؟"

  # Words that users say for reasons of their own. The simulator's grammar adds its own to these.
  everyday: >
    able about above absolutely actually add additional after afternoon again ago ahead all allright almost along already
    also alternative alternatives although always am amazing an another answer any anybody anymore anyone anything anyway
    anyways anywhere appreciate are around as ask asked asking assist assistance at available away awesome back bad based
    be because been before being believe best better between bit both business but buy by call called came can cannot care
    case certain chance change check choice choices choose chosen city close come coming contact cool correct could
    course curious currently database day dear decent definitely detail details did different direct directions do does
    doing done down during each early easy either else end enjoy enough establishment even evening ever every everything
    exact exactly excellent eye fact fairly far favorite favourite feel feeling few find finding fine first fit fits for
    forgot found from full further general get getting give given giving glad go goes going gone good got gotta great
    guess had half happen happens happy has have having he hear heard help helpful helping her here hey him his hope
    hoping how however idea ideas if important in including indeed info information inside instead interest interested
    interesting into is it its just keep kind kinda kinds knew know last later least less let like liked likely list
    listed listing listings little live locate located location locations long look looked looking lot lots love made
    make many match matches matching matter matters may maybe me mean meant meet meets mention mentioned might mind mine
    moment more morning most much must my myself name named names near nearby necessary need needed needs never new next
    nice night no none nope nor not note nothing now number numbers of off offer offered offering offers oh ok okay on
    once one ones only option options or other others otherwise our out over own part particular parts people perfect
    perhaps person pick place places please pls plz point possible possibly prefer preferably preference preferences
    pretty previous priced probably problem provide provided put question quick quickly quite range rather ready real really
    recommend recommendation recommendations recommended regarding request rest result results right said same say
    search searching second section see seem seems select selection send serve served serves service serving set
    several shall she should show side similar simply since sir so some someone someplace something sometime somewhat
    somewhere soon sorry sort sound sounds specific specifically spot spots start still stuff style such suggest
    suggested suggestion suggestions suit suits super suppose sure system take talk tell than thank thanks that the their
    them then there these they thing things think thinking this those though thought through time to today together
    tomorrow tonight too town tried try trying type types u um under until up ur us use very vicinity visit wait wanna
    want wanted wanting was way we well went were what whatever when where wherever whether which whichever while who
    whole whose why will wish with within without wonder wonderful wondering work works would wow yeah yep yes yet you
    your yours
