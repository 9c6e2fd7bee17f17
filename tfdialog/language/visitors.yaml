# What simulated users say to Finder alone, in the syntax of grammar.py. A rule that phrases.yaml or sentences.yaml has
# too gains these lines, or is replaced by them if its name ends in `=`.
please=: |
  7* ()
  2* [,] please
  (, thanks| if possible| if you can| for me| if you don't mind| for my <person>| for my <nouns>| around here| in town)
seek: |
  2* (I need|I'd like|I want|I could use|I am looking for) (help|assistance|some help|your help) (finding|in finding|to find|with finding|searching for|locating|with)
  2* (<can_you>|please )(help me (to find|search for|look for|locate|with)|assist me (in finding|with)|check for|see if there is|pull up|give me (information|info|details) (on|about))
  2* (I'm|I am) (looking for|after|hoping to get) (information|info|some information|details) (on|about|regarding)
  (I was hoping you could|I wonder if you could|I'd like you to|I need you to|I want you to) (find|help me find|find me|recommend|look up)
  (u got|do u have|pls find|i want find|i search|i look for|am looking for|i am need|is possible to get|wanna see|gimme|any idea where I can get)
dontcare: |
  (I'm not particular|I am not particular about that|that is not a concern|it makes no difference to me|I'm open|no, I have no preference on that|I don't have anything in mind|not really, whatever you suggest)
any_sentence: |
  (I'm|I am) not (particular|too concerned|sure) about [the ]{col}
  [the ]{col} (does not matter|isn't a concern|isn't a factor|is not an issue|is unimportant) [to me|to us]
either_sentence: |
  3* it (doesn't|does not) (need|have) to (have|be|include|come with) [free |a/an ]{col}
  (I|we) (won't|will not|don't|do not) (need|require) [any |free ]{col}
  {col} (isn't|is not) (necessary|needed|required|important)
with_after: |
  2* <that> (should|must|needs to) (have|include|offer|provide) [free |good |its own ]{col}
  2* (with|that has|that includes|that offers|including) (free|good|decent|included) {col}
  where {col} is (included|available|offered|provided|allowed)
with_sentence: |
  2* (the {noun}|it) <should> (include|have|offer|provide|come with) [free ]{col}
  (I|we) (do|also|will|definitely|really) (need|want|require) [free ]{col}
value_sentence: |
  the {noun} <should> be [<prep> the |<prep> |a/an ]{v}
cued_sentence: |
  the {noun} <should> (be <prep> the|<do>|have a/an) {v} {col}
  the {noun} <should> (have a/an {col} of|be <prep> the {col} of) {v}
number_sentence: |
  (it|the {noun}) <should> have a/an ({col} of {v}|{v} {col})
number_before: |
  {v}-{col}
approval: |
  (that is good|that suits me|that's fine|that one will do|sounds like a plan|I think that is the one|yes, that works for me|that should be fine|I'm happy with that)
action: |
  4* (<can_you>|please |I'd like to |I want to |go ahead and |I need to )(book|reserve|order|get) (it|that|that one|one|that for me|<few> of them) <incidental> [and <incidental>] [<sometime>]
  (I need|I'll take|we'd like|get me) <few> (tickets|seats|places|of those|of them) [please|<sometime>]
  (book|reserve) (it|that) <incidental> <sometime>(, and| and) (give|send) me (the|a) (confirmation|reference|receipt) [number|code]
incidental: |
  4* for <few> (people|persons|adults|guests|of us|friends|passengers|kids)
  2* for <few> (nights|days|weeks)
  (for my <few> (kids|cousins|colleagues)|for a (party|group) of <few>|for me and <few> others)
few: (2|3|4|5|6|7|8|1|two|three|four|five|six)
sometime: |
  (on|starting|starting on|from|for|this|next) (Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday) [at <some_clock>]
  at <some_clock> [today|tomorrow|on Friday|on Sunday]
some_clock: (11|12|13|16|17|18|19):(00|15|30|45)
beside: |
  (it is|it's|it will be|this is|I need it) <incidental>
  (there (are|will be) <few> of us|we are <few> people|I have been looking for <few> (days|weeks)|I tried <few> other sites)

date: |
  3* {month} {nth}
  3* [the ]{nth} of {month}
  2* ({day} {month}|{month} {day}|{nth} {month}|{month} the {nth}|{weekday} {day} {month}|{weekday}, {month} {nth})
date_this_month: the {nth}[ of this month]
date_this_week: (this {weekday}|{weekday} this week|this coming {weekday})
date_next_week: (next {weekday}|{weekday} next week|next week {weekday})
date_0: (today|today|later today)
date_1: tomorrow
date_2: "[the ]day after tomorrow"
time: |
  4* {hours}:{minutes}
  3* {hour}:{minutes}[ ]{half}
  ({hour}.{minutes}{half}|{hour}:{minutes} in the {part})
time_0: ({hour}[ ]{half}|{hour}[ ]{half}|{word} {half}|{hour} o'clock in the {part}|{word} in the {part})
time_15: "[a ]quarter past {word} in the {part}"
time_30: (half past {word} in the {part}|half past {hour} {half}|{word} thirty {half})
date_is: (on|on|on|for|) {n}
time_is: (at|at|at|for|) {n}
month_is: (in|in|during|for|sometime in) {n}
weekday_is: (on {n}s|on a {n}|on {n}|any {n}|on {n}s only)
moment_under: (before|before|before|earlier than|prior to|sometime before) {n}
moment_at_most: |
  3* (by|by|by|no later than|not later than|until|up to|not after) {n}
  {n} (at the latest|or earlier|or before|or sooner)
moment_over: (after|after|after|later than|sometime after|anytime after|past) {n}
moment_at_least: |
  2* (no earlier than|not before|from|at or after|no sooner than) {n}
  {n} (or later|or after|at the earliest|onwards)
moment_roughly: (around|around|about|at about|at around|close to) {n}
moment_between: (between {m} and {n}|between {m} and {n}|from {m} to {n}|sometime between {m} and {n})
moment_min: (earliest|earliest|first|soonest)
moment_max: (latest|latest|last)
moment_next: (next|next|next|upcoming|next available)
moment_less: (earlier|sooner)
moment_more: later
year_is: (from|from|in|of|made in|released in) {n}
decade: the ({short}s|{n}s|{short}'s)
ask_moment: |
  (what|which) {col} is {it}
  <tell> the {col} (of|for) {it}
either: |
  5* {a} or {b}
  (either {a} or {b}|{a} or maybe {b}|{a}/{b}|{a}, or else {b})
neither: |
  {a} (or|or|nor|and) {b}
both: |
  3* {a} and {b}
  (both {a} and {b}|{a} plus {b}|{a} as well as {b}|{a} & {b})
also_fine: |
  3* {x} <fine> (too|as well|also)
  (or {x}|or maybe {x}|add {x} as an option|include {x} too|I'd also consider {x}|{x} too)
also_needed: |
  (it <should> also have|I also need|and also|and with|plus|also needs) {v} [too|as well]
drop: |
  4* (forget|forget about|drop|remove|ignore|scrap|clear|take off|lose|skip) the {col} [filter|limit|requirement|thing|bit]
  (without|remove) the {col} (filter|limit|restriction)
  no {col} (limit|filter) [after all|then]
drop_value: (forget|drop|remove|scrap|never mind) [the ]{v} [bit|part|filter|after all]
fresh: (different question|new search|something else entirely|on another note|now for my <person>|separately|unrelated|ok, different thing|forget that)
words: |
  3* <seek> (a/an {noun}|something|anything|one) (about|about|involving|that mentions|described as|to do with|featuring) {v}
  (anything|something|any {nouns}|{nouns}) (about|with|involving|mentioning|related to) {v}
  (the one (with|about) [the ]{v}|{v} {nouns}|search [for ]{v})
in_vain: |
  3* <tell> (the|its|their) {col}
  (what {col} does {it} have|does {it} (have|come with) [a/an ]{col}|is there [a/an ]{col}|<tell> the {col} (of|for) {it})
wish_in_vain: (with|with a/an|that has|that comes with|with a good) {col}
meant: |
  3* [I meant |I mean |as |sorry, ][the ]{col}
  (that is|that's|it's|that was) (the|my) {col}

list: |
  3* [<can_you>|please |just ](list|show|show me|give me|display) (them|them all|all of them|all|those|the list|the whole list|the results|all the {nouns}|everything)
  (what are they|which ones|which are they|let's see them|let me see all of those|full list)
list_many: |
  (list|list all|show me all|show all|list the|give me all the|I want to see all|give me a list of|list every one of the) {x}
top: |
  3* [show me |give me |just |list |what are |only ][the ]({n} {best}|{best} {n}|top {n} {best}) [{nouns}|ones]
  [the ]{best} {n} of (them|those)
top_by: |
  [show me |give me |list ][the ]{n} [{nouns} ]with the {best} {col}
top_many: |
  [show me |give me |list |what are ]the {n} {best} {x}
first_few: |
  (show me|give me|list|just|only|I only want|can I see) [the first ]{n} [of them|{nouns}|options|results]
sorted: |
  ({best} first|sort them, {best} first|list them {best} first|order them with the {best} at the top)
placed: |
  5* the {nth} (one|one|{noun}|option|)
  ({nth} one|the {nth} (in the list|you mentioned))
numbered: (number|no.|option|#) {n}
all_shown: (both|both of them|them|all of them|each of them|each one|all of those|those two|these)
about_placed: |
  3* (tell me about|tell me more about|more on|what about|I like|details of|show me|I'm interested in) {it}
  {it}[ please| sounds good| looks good]
and_named: (and|and|what about|how about|and for|same for|and what about) {it}
differ: |
  (how do they differ|what's the difference|what is the difference between them|compare them|compare those|how do they compare|can you compare the two|what sets them apart)
differ_named: |
  3* [<can_you>|please ]compare {a} (and|with|to|against) {b}
  2* ({a} (vs|versus|vs.|or) {b}|what's the difference between {a} and {b}|how does {a} (compare to|differ from) {b})
which_wins: |
  3* which (of the two|of the two|of these two|one|of those two) is {than}
  which is {than}
which_has: which (of the two|one|of these two) has (the|a/an) {than} {col}
which_named: |
  2* (which|which one|what) is {than}(,|:|) {a} or {b}
  ({a} or {b}, which is {than}|is {a} or {b} {than}|(of|between) {a} and {b}, which is {than})
is_than: is {it} {than} than {b}
has_than: does {it} have (a/an {than}|{than}) {col} than {b}
less: (lower|smaller|less|lower)
more: (higher|bigger|more|greater|larger)
relative: |
  4* [<seek> |got |is there |do you have ](something|anything|one) [a bit |a little |slightly |even ]{than} [than that|than this one]
  ({than}[ please]|any {than} ones|{than} {nouns}|what's {than} than that)
relative_by: |
  [<seek> |got |is there ](something|anything|one) with (a/an {than}|{than}) {col} [than that|than this one]
relative_named: |
  [<seek> |is there ](something|anything|a/an {noun}) {than} than {b}
alike: |
  (what else|anything else|other {nouns}|show me more|what other {nouns} do you have|any others) (with|from|by|in|of) (that|the same|this) {col}
  (what else has|what else is there for|more from) (that|the same) {col}
different: |
  [<seek> ](something|one|a/an {noun}) (with|from|in) (a different|another) {col}
average: |
  3* [what's |what is |tell me ]the (average|average|mean|typical) {col} [of {x}]
  (average {col} [for {x}]|on average, what is the {col} [of {x}])
total: |
  [what's |what is ]the (total|combined|overall|summed) {col} [of {x}]
  (add up|sum up) the {col} [of {x}]
choices: |
  2* how many [different |distinct ]{cols} (are there|do you have|do you carry)
  (what|which) {cols} (are they|are those|do those have|are those in)
ask_flag: |
  3* (find out|tell me|let me know|check|can you find out|I need to know|I'd also like to know|do you know|please check) (if|whether) ({it} (has|is|offers|allows|comes with|includes)|there is|they have|they offer) {col} [or not]
  3* (do they|does {it}) (have|offer|provide|include|allow|do) [free |any ]{col} [there|or not]
  2* (is|are) {col} (allowed|available|included|offered|provided|possible) [there|or not]
  2* is {it} [fully ]{col} [or not]
  (what|how) about {col}
that_one: |
  2* (the {noun}|the {noun}|this place|that place)
terse: |
  4* {x}
  3* (I want|I need|looking for|we need|I'd like|something with|one with) {x}
  (<seek> a/an {x} {noun}|a/an {x} {noun}<please>)
counted: ({v} {col}|{v} {col}|{v} {col}|{v}-{col}|{v}{col})
top_rated: |
  [show me |give me |what are |list ][the |your ](top|top|best) {n} [{x}]
  [the ]{n} best [{x}]
journey: |
  4* <seek> a/an {noun} <leg> [<that> ][<also_leg>]
  3* (I|we) (need|want|would like|have|am hoping|plan) to <go>[ and <go_on>]
  2* (it|the {noun}) <should> <go>[ and [should ]<go_on>]
  2* (I'm|I am|I will be|we are|I'll be) <going>[ and <going>]
  (what|which) {nouns} <go>[ and <go_on>]
  (are there any {nouns}|is there a/an {noun}) <going>
leg: |
  3* from {origin} to {destination}[ {day}]
  (to {destination} from {origin}|to {destination}|from {origin}|for {destination}|out of {origin}|into {destination})[ {day}]
  3* <going>
also_leg: |
  (leaves|departs) {leaves}
  (arrives|gets in|gets there) {arrives}
go: |
  3* (leave|leave from|depart|depart from|set off from|get out of) {origin}[ {day}][ {leaves}]
  3* (arrive in|arrive at|get to|be in|reach|get into) {destination}[ {day}][ {arrives}]
  2* (go to|travel to|leave for|head to|depart for) {destination}[ from {origin}][ {day}]
  2* (leave|depart|travel|go)[ {day}] {leaves}
  2* (arrive|get there|be there)[ {day}] {arrives}
go_on: |
  3* <go>
  (leave {leaves}|arrive {arrives})
going: |
  3* (leaving|leaving from|departing|departing from|coming from|starting in) {origin}[ {day}][ {leaves}]
  3* (arriving in|arriving at|getting to|getting into) {destination}[ {day}][ {arrives}]
  2* (going to|travelling to|heading to|leaving for|headed for|visiting) {destination}[ from {origin}][ {day}]
  (leaving|departing)[ {day}] {leaves}
  arriving[ {day}] {arrives}
on_day: "[on ]{v}"
rebooking: |
  3* (how about|what about|try|can you try|let's try|could we do|make it) (<few> (nights|days|people)|<some_clock>|(Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday)[ at <some_clock>]) [instead|then]
  3* [yes, |yes please, ](<incidental>|<sometime>|<incidental> <sometime>)[, please]
  2* (<tell>|I'll need|is there) (the|a) (reference|confirmation|booking) (number|code)
