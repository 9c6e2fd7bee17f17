# Users' sentences, in the syntax of grammar.py. {x} is a noun phrase that carries the constraints, {cols} a list of
# columns and {it} the row meant. <nouns>, <adjectives>, <verbs>, <praise> and <heads> come from words.yaml.
head: |
  5* one
  3* <heads>
  <nouns>
something: |
  4* something
  (anything|somewhere|anything|one|a/an <heads> to <verbs>)
please: |
  6* ()
  2* [,] please
  (, thanks| if possible| if you can| for me| today| right now| for tonight| this week| if you don't mind| for my <person>| for my <nouns>| around here| in town)
can_you: |
  (can|could|would|will) you [please ]
person: |
  (wife|husband|friend|sister|brother|mother|dad|boss|son|daughter|colleague|partner|family|parents|kids|neighbour|team|client)
seek: |
  8* (I'm|I am) looking for
  6* (I want|I need|I would like|I'd like)
  4* (I want|I need|I would like|I'd like|I'm trying|I am hoping|I was hoping|we want|I wish|I have) to (find|find|find|get|see|try|book|buy|locate|pick|choose|go to|look at|know about|hear about)
  3* <can_you>(find|find me|recommend|suggest|show me|help me find|get me|look for|search for|give me|tell me about|point me to|look up|list)
  3* [please ](find|find me|show me|give me|get me|recommend|suggest|search for|help me find|look for|show|list|tell me about)
  2* (looking for|searching for|need|want|after|seeking|in need of|interested in|hoping for|shopping for)
  2* (I'm|I am|we're|we are) (searching for|after|interested in|hunting for|in the market for|in the mood for|thinking about|keen on|in search of|on the lookout for|curious about|considering|wanting|seeking|set on)
  2* (do you have|have you got|do you know of|do you know|got|do you offer|do you sell|can I get|could I have|may I have|where can I find|where can I get|would you happen to have|any chance of|any chance you have)
  (my <person> (wants|needs|is looking for|would love|asked for|told me to get)|my <person> and I (want|would like|are looking for))
  (I'd love|I would love|I could use|I fancy|I feel like|I require|I'd prefer|I'll take|I was thinking of|what I need is|all I want is|let's find|let me see|I need help finding|I need information on|I'm wondering if you have|I was wondering about)
  I (want to|need to|would like to|am going to|plan to) <verbs>
want: |
  16* <seek> {x}<please>
  3* {x}<please>
  {x} (<fine>|is what I need|is what I'm after|is what I am looking for)
want_one: |
  is there {x}
  3* <want>
  2* (is there|is there|is there such a thing as|what's|what is|do you know if there is|I wonder if there's) {x} [available|anywhere|nearby|on your list|you can recommend|that you know of]
want_many: |
  2* (are there|is there) any {x}
  3* (are there|do you have|is there|have you got|got|do you know of|can you find|can you recommend) (any|any|some) {x} [available|at all|in your list]
  2* <seek> [some |all the |a list of |a few ]{x}<please>
  (what|which) {x} (do you have|are there|are available|can you recommend|would you suggest)
  [any ]{x}<please>
answer: |
  8* {x}[,] [please]
  5* <like> {x}<please>
  2* {x} <fine>
  2* (let's (go with|try|do|say)|I'll (take|go with|have|go for|try)|make it|go with|how about|what about|try|I think|I guess|I suppose|<ideally>) {x}
  2* <seek> {x}<please>
  (no|yes|yes)[,] (<like>|just|how about) {x}
  {x}(, I think|, I guess| if possible| for sure| of course| if you have it|, ideally| only)
change: |
  8* (how about|how about|what about) {x} [instead|then]
  no[,] (how about|what about|<like>|<seek>) {x} [instead]
  3* <seek> {x} [instead|then]
  2* (let's (try|go with|do|go for|switch to)|try|make it|make that|switch to|change it to|change that to|can we try|could you try|can you check|I'll (take|try|settle for|go with)|I'd rather have|I meant|I would settle for|maybe|perhaps) {x} [instead|then]
  2* {x} [instead|then|please|then please]
  {x} <fine> [too|then|as well]
change_one: |
  2* <change>
  (is there|do you have|can I have|what if I go for) {x} [instead|then|though]
change_many: |
  (are there|is there) any {x}
  (are there|do you have|is there|how about|what about) [any ]{x} [instead|then|available]
details_of: |
  <tell> the {cols} (of|for) {x}<please>
joined: |
  {a}(, and| and| and|, but|,| but) {b}
but: |
  {a}(, but| but|,|, though) (<like>|it should be|it has to be|make it) {x}
  {a}[,] (as long as it's|as long as it is|so long as it has|provided it's|just) {x}
as_long_as: |
  4* {a}[,] (as long as|as long as|so long as|provided) (it's|it is|it has|they have|it's still) {x}
  {a}(, just|, but it has to be|, I just want) {x}
otherwise: |
  2* if not, {x}
  (if not|otherwise|failing that|if there is none|if you can't find one|if that's not available|if there isn't one|or else|if there are none)[,] [then |<like> |how about |try |I'll take ]{x}
  (if not|otherwise|if you have none)[,] {x} <fine>
  my (second choice|backup|fallback) (is|would be) {x}
instead_of: |
  {a} (instead of|rather than|and not|, not) {old}
  (not|forget|never mind|scrap|instead of) {old}, {a}
vague: |
  4* <seek> a/an [<praise> ]{noun}<please>
  <seek> {nouns}
  (what {nouns} do you have|what do you have|what would you recommend|any {noun} suggestions|show me what you've got|help me choose a/an {noun})
recommend: |
  (any of them|either one|any one of those|either of those) <fine>
  3* [just |please |<can_you>](recommend|suggest|pick|choose|show me|name|give me) (one|one of them|one for me|a/an {noun}|one of those|the first one)
  (which one|what|which) (do|would) you (recommend|suggest)
  (what's it called|what is its name|what is the name|which one is that|what was the name again|tell me more|tell me more about it)

dontcare: |
  2* (either|either one|either of them|either of those|either way|any of them) <fine>
  (both are fine|I have no preference either way|I like them all|one is as good as the other)
  8* I (don't|do not) care
  4* [it |that ](doesn't|does not|really doesn't|doesn't really) matter [to me]
  4* (no preference|I have no preference|I don't have a preference|I do not have a preference|no particular preference|no real preference)
  3* (any|anything|either|whatever|whichever|any of them|any kind|any one|either one|any of those|anywhere|any type) [<fine>]
  2* (don't care|I don't mind|don't mind|I really don't care|I don't really care|not fussed|not bothered|I'm easy|I'm flexible|I'm not picky|I'm not fussy)
  2* (surprise me|you choose|you pick|up to you|your choice|your call|whatever you recommend|it's all the same to me|makes no difference|not important|I'm open to anything|nothing in particular|nothing specific|I don't know|not sure|no idea|all are fine|anything goes)
no: |
  4* (no|no|nope|nah|not really)
  (no thanks|no, thank you|no, not particularly)
no_comma: |
  (no|no|nope|not really)[,] ()
yes: |
  2* (most definitely|sure|sure thing|for sure|yes, definitely|most certainly|by all means|I would|I sure would|you bet|that'd be nice)
  5* yes[,] please
  3* (yes|yeah|yep|sure|ok|okay|please|of course|absolutely|please do|yup|definitely|why not|go ahead|certainly)
  2* [yes, |sure, |yeah ]that (would be|sounds|will be|is) (great|good|fine|perfect|helpful|lovely)
  (yes, thank you|yes I would|yes, I'd like that|sure, thanks|ok, go on)

it: |
  2* (any of them|any of those|any one of them|either|either one|either of them|any of these {nouns}|any {noun} that matches|whichever you recommend)
  8* it
  2* (that|this|that one|this one)
  2* (the|that|this) {noun}
  (the|that) <heads>
  (one of them|one of those|them|the first one|one of those {nouns}|the one you mentioned|the <nouns>)
named: |
  8* {name}
  2* the {name}
  (the {name} {noun}|{noun} {name}|the {noun} called {name}|the {name} one)
tell: |
  7* (what is|what is|what's|what are)
  5* (can|could|may) I [please |also |just ](have|get|have|get|know|see|ask for)
  4* <can_you>[also ](tell me|give me|give me|send me|provide|share|let me know|look up|find|get me|provide me with|check|confirm|remind me of)
  3* [please |just ](give me|tell me|send me|show me|get me|list|let me have)
  3* I( need| want| would like|'d like| also need| will need| just need| would also like|'d love) [to know |to get |to have ]
  (do you have|do you know|have you got|what about|how about|and|what would be|what was|I'm curious about|I was wondering about|any idea of|I forgot|I'm interested in)
request: |
  <tell> (the|a/an) {cols} (of|for) (any|either) (one|of them|of those)
  12* <tell> (the|the|the|its|their|their) {cols}<please>
  2* [the |their |its |just the ]{cols}[,] [please]
  <tell> {cols}<please>
  <tell> (the|its|their) (name and|name,|name and the) {cols}<please>
  (if so, |then |also, |lastly, |first, |now )<tell> the {cols} [again|too|as well|also]
  (do you know|can you tell me|I wonder|I'd like to know) what (the|its|their) {cols} (is|are)
  (the|its) {cols} would (be great|help|be helpful|be useful)
request_of: |
  10* <tell> the {cols} (of|for|of|for|on|to) {it}<please>
  2* <tell> {it}'s {cols}<please>
  ({cols} (of|for) {it}|{it} {cols}|for {it}, <tell> the {cols})
ask_text: |
  4* (what|which) {col} (is {it}|is {it} in|does {it} have|does {it} <do>|is {it} <prep>|would {it} be)
  (can you tell me|do you know|I'd like to know|tell me) (what|which) {col} {it} (is|has|is in|<does>)
  (what is the {col} {it} <does>|what is the {col} they <do> (at|in) {it}|what is the {col} like for {it}|what {col} do they <do> (at|in|with) {it})
ask_exists: |
  (does {it} have a/an {col}|is there a/an {col} for {it}|do you have a/an {col} for {it}|what {col} does {it} have)
ask_number: |
  4* (how {much}|how {much}|what) {col} (does {it} have|has {it} got|is there in {it}|does {it} come with|is {it}|do I get with {it})
  how (big|high|good|large|long|much) is the {col} (of|on|for|in) {it}
ask_flag: |
  4* does {it} (have|have|come with|offer|include|allow|support) [a/an |any ]{col}
  2* is {it} [a/an ]{col}
  (is there [a/an ]{col} (at|in|with|on) {it}|has {it} got {col}|is {col} (included|available) (with|at) {it})
  (do you know|can you tell me|I wonder|can you check) (if|whether) {it} (has|is) {col}
also: |
  3* [and |also, |also |oh and |and also ]{a}
  {a} (too|as well)
as_well: |
  (and|and also|plus|along with) (the|its|their) {cols} [too|as well|please]
  <tell> (the|its|their) {cols} (too|as well)
about_absent: |
  3* (tell me about|what can you tell me about|what do you know about|I'd like information on|I want details on|look up) {name}
  3* (do you have|is there|I'm looking for|can you find|I want|have you heard of) (a/an {noun}|one|something) (called|named) {name}
about: |
  5* <about_absent>
  2* (<seek>|what about|how about|I'll take|I'll go with|let's go with|tell me more about|I heard about|my <person> recommended|I mean) <named>
  2* (<named>[,] [please]|{name} <fine>|is {name} (available|any good|on your list))
that_one: |
  6* it
  3* (that|that one|this one|this|the {noun}|that {noun}|this {noun})
# Whether {it} meets a condition, by the condition's form.
verify_value: |
  4* is {it} [a/an |<prep> the |<prep> ]{v}[ {col}| one| {noun}]
  3* does {it} (have|<do>|<do>) {v}[ {col}]
  <verify_cued>
  (can you tell me|do you know|I wonder|can you check|I'd like to know) (if|whether) {it} (is|has|<does>) {v}
  {it} (is|has|<does>) {v}(, right|, correct|, isn't it)
verify_cued: |
  does {it} (have|<do>) [the |a/an ]{v} {col}
  is ({it}'s {col}|the {col} (of|for|at) {it}) {v}
  is {it} <prep> the {v} {col}
verify_amount: |
  3* is {it} {v}
  does {it} (have|come with|offer) {v}
verify_number: |
  does {it} (have|come with|offer) ({v} [of ]{col}|a/an {col} [of ]{v})
  is ({it}'s {col}|the {col} (of|for|on) {it}) {v}
verify_superlative: |
  is {it} the {v}[ one| you have| {noun}]
verify_extreme: |
  does {it} have the {v} {col}
action: |
  4* <can_you>(book|reserve|order|hold|arrange|get me|set aside|put aside|secure) (it|that|that one|one|a/an <nouns>) [for me|for us|for tonight|for tomorrow|for two|for my <person>|at seven|on Friday]
  3* [please ](book|reserve|order|buy|hold) (it|that|that one|this one) [for me|now|for tonight|for tomorrow|for 2 people|for next week]
  2* (I want|I'd like|I would like|I need|we want) to (book|reserve|order|buy|purchase|rent|pay for) (it|that one|this one|one)
  2* (make|<can_you>make|I'd like to make|I need) a (reservation|booking|appointment) [there|for me|for tonight|for 4|at 8]
  (sign me up|put me down for it|put my name down|add it to my (cart|basket)|send it to me|count me in|get me a (table|seat|ticket|room|place) [there|tonight])
another: |
  2* (is there|do you have|how about|what about|show me|can you find|give me) a (second|third|third|fourth) (one|one|option|choice|{noun})
  (a|the|and the) (second|third|fourth) (one|option)
  4* (is there|do you have|have you got|can you (find|suggest|recommend|show me)|got) (anything else|something else|another|another one|another {noun}|a different one|an alternative|any other|another option)<please>
  3* (are there|do you have|got) any (others|other {nouns}|other options|more|alternatives|other ones|other choices|other suggestions) [available]
  2* (what else (is there|do you have|have you got|can you offer|matches)|what other (options|{nouns}) (are there|do you have)|what's the next one|what about the others)
  2* (show me|give me|I'd like|I want|how about|what about|let's see|try|find me|suggest) (another|another one|a different one|something else|the next one|one more|a different {noun}|the other one)<please>
  2* (another|another one|next|next one|something else|anything else|any others|any more|more options|other options|one more|a different one)[,] [please]
another_same: |
  3* (are there|do you have|is there) (any others|any other {nouns}|anything else|another one|any more|another {noun}) {x}
  (what else is there|show me another|any others|something else) {x}
another_many: |
  (are there|do you have|is there|got) any (other|more) {x} [available]
  (what|which) other {x} (are there|do you have)
  (show me|give me|I'd like to see) (other|more|different) {x}
dislike: |
  (no|hmm|nah|no thanks|not that one|I don't like that one|I've tried that one|I already know that one|that's not for me|not quite|I'm not interested in that|none of those interest me|I'm not sure about that|ok|maybe|that doesn't appeal to me|my <person> didn't like it)
count: |
  5* how many [{nouns} |options |of them |of those |matches |results |like that ](are there|do you have|match|are available|did you find|are there in total|fit|can I choose from|are left|have you got)
  (how many|what's the count|count them|how many is that|how many in all|are there many|give me a count|what is the total number of {nouns})
  (can you tell me|do you know|tell me|I'd like to know) how many [{nouns} ](there are|you have|match)
count_many: |
  5* how many {x} [are there|do you have|are available|have you got|exist|are listed|can you find|do you know of]
  (can you tell me|do you know|tell me|I'd like to know|I wonder) how many {x} (there are|you have)
  (count the|what is the number of|give me a count of|number of|total number of) {x}
choices: |
  5* (what|which) [different |other ]{cols} (are there|do you have|are available|can I choose from|do you offer|have you got|are on offer|can I pick|exist|do they come in)
  2* what are (the|my|your) [available |possible ]({cols} available|{col} options|{col} choices|options for {col}|choices of {col}|different {cols})
  2* (list|show me|tell me|give me|<can_you>list) (the available|all the|the possible|your|the different) {cols}
  (what {col} options (are there|do you have)|{col} options|available {cols}|list {cols}|what (kinds|sorts) of {col} (are there|do you have))
choices_asked: |
  what are (the|my) (options|choices|possibilities)
  (what do you have|what is there|what's available|which ones are there|what can I choose from|like what|such as|list them|what have you got|what options are there|give me some examples)
choices_many: |
  (what|which) {cols} (are there|do you have|are available|can I get) (for|among|in) {x}
  (what|which) {cols} do [the |your ]{x} (have|come in|offer)
restart: |
  4* [let's |can we |I want to |I'd like to |please |could we |let me ](start over|start again|begin again|start from scratch|start afresh|restart|reset|start a new search|go back to the beginning|do a new search)
  2* (forget|scrap|clear|cancel|ignore|drop|reset) (all that|everything|all of that|what I said|my search|the filters|it all|everything I said)
  (new search|reset|clean slate|from the top|never mind all that, start over)

hello: |
  4* (hello|hi|hi there|hey|hello there)
  (good morning|good evening|good afternoon|hey there|greetings|howdy|hiya|yo|excuse me|morning|yes|yes, hello)
greeting: |
  4* <hello>
  <hello>, (can you help me|I need some help|how are you|are you there|anyone there|I have a question|I hope you can help|nice to meet you)
filler: |
  4* (ok|okay|well|hmm|um|oh|right|alright|so|yes|yes|yeah|sure|great|thanks|actually)
  (let me think|let me see|good question|I see|one more thing|by the way|sorry|quick question|oh wait|to be honest|got it)
pity: |
  4* (ok|okay|oh|hmm|well|alright|yes|yes|no thanks|sure|fine|ok then|in that case|yes please)
  2* (that's too bad|too bad|what a shame|bummer|oh well|oh no|that's a pity|no problem|that's ok|darn|really|never mind|I see|that's disappointing|no worries)
rethink: |
  (actually|actually|wait|sorry|nope|hmm|on second thought|I changed my mind|I've changed my mind|hold on|you know what|oh wait|my mistake|come to think of it|thanks)
approval: |
  5* (great|perfect|ok|okay|good|nice|excellent|cool|awesome|wonderful|lovely|alright|fine|brilliant|sure|yes|yes|yes please)
  3* [that |it ](sounds|looks|seems) (good|great|perfect|fine|nice|interesting|promising|ideal|about right)
  2* (that works|that will do|I'll take it|I like that|that's the one|that will work|let's go with that|that would be great|just what I wanted|good choice|my <person> will love that)
chatter: |
  2* my <person> (is visiting|is coming over|has a birthday soon|sent me here|said you could help|is very picky|just <verbs>ed the <nouns>|has a/an <adjectives> <nouns>)
  2* (I'm|I am|we're) (new here|in a hurry|visiting|on holiday|planning a/an <nouns>|a bit lost|really tired|just browsing|not an expert|celebrating|<verbs>ing a/an <nouns>|feeling <adjectives>|heading to the <nouns>)
  2* (my|our|the) [<adjectives> ]<nouns> (broke|is over|just ended|starts soon|was <adjectives>|got cancelled|is next week|is <verbs>ing)
  (it's been a/an <adjectives> (day|week|month)|it's for a/an <nouns>|it is for my <person>|long story|I hope you can help|sorry to bother you|I need some advice|I have a question|I have no idea where to start|this is my first time)
  (I|we) (just|recently|finally|never|often) <verbs>ed (a/an|the|my|our) <nouns>
postscript: |
  4* (can you help [me]|can you recommend one|what do you have|any suggestions|any ideas|what do you suggest|is there one|are there any|what is available|please suggest one|please make a suggestion|do you have any|is that possible|what would you recommend|can you find one|got anything)
  2* (thanks|thank you|thanks in advance|cheers|please)
  2* <chatter>
afterthought: |
  3* (thanks|thank you|that's all I need|thanks a lot|if you have it|just in case|I want to write it down|I need it for my <person>)
  <chatter>
aside: |
  3* (what's the weather like [today|tomorrow]|tell me a joke|what time is it now|who are you|are you a robot|what's your name|how old are you|who won the game last night|sing me a song|what is the meaning of life|are you human|who made you|do you dream|what day is it today|what's in the news)
  2* (what can you do|help|how does this work|what can I ask you|what are you for|I'm confused|I don't understand|what do you mean|can I talk to a person|huh)
  2* (<can_you>|please |I want you to )(<verbs> (my|the|a/an) <nouns>|call me a taxi|set an alarm|play some music|write a poem|do my homework|translate this|reset my password|cancel my order|book it for me|send a message to my <person>)
  2* (do you (like|know about|believe in|ever <verbs>) <nouns>s|what do you think (of|about) <nouns>s|how do I <verbs> a/an <nouns>|why is (the|my) <nouns> [so ]<adjectives>|who (invented|<verbs>ed) the <nouns>|what is the capital of <nouns>land)
  2* (my <nouns> is [very |so ]<adjectives>|I (love|hate|lost|<verbs>ed) my <nouns>|the <nouns> <verbs>s the <nouns>|<nouns> <nouns> <verbs>|asdf|blah blah|lol|testing|I'm bored|you are funny)
thanks: |
  8* (thank you|thank you|thanks)
  3* (thank you|thanks) (very much|so much|kindly|for your help|for the help|for the information|for the info|for that|for your time|again|anyway)
  (cheers|thanks a lot|many thanks|much appreciated|I appreciate it|thx|ty|you've been very helpful|that's very helpful|you have been a great help)
decline: |
  4* no[,] (thanks|thank you)
  3* (no|nope|nah)
  (not right now|not at the moment|no, I'm good|no, that's ok|no need|maybe later|I don't think so|no, I'm fine)
enough: |
  5* (that's|that is|that will be|that'll be|I think that's|that was) (all|it|everything|all I need|all I needed|all I wanted to know) [for now|for today]
  2* (nothing else|nothing more|I don't need anything else|no more questions|no further questions|that is all the assistance I need|I'm done|I'm all set|I have everything I need|that does it|that'll do|that should do it|I have what I need|we're done|that covers it)
unneeded: |
  2* I (don't|do not|won't) need (the|its|their) {cols}
  (I already have|I've got|I already know|no need for|never mind|thanks for|thank you for) the {cols}
bye: |
  6* (goodbye|good bye|bye)
  (and goodbye|and good bye|you too|you too, bye|same to you)
  2* (bye bye|bye now|see you|see you later|have a nice day|have a good day|good night|take care|talk later|farewell|ciao|gotta go|quit|exit)
