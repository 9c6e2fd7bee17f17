# How users word one constraint, in the syntax of grammar.py. Rules are named FORM_POSITION: a phrase goes before
# or after the noun, stands alone as an object, or is a sentence. {v} is the value and {col} the column's words.
prep: |
  6* in
  4* with
  (of|on|for|from|at)
  (within|around|under|by|into|featuring|as)
does: |
  3* (has|offers|serves|provides)
  (does|sells|features|includes|uses|covers|specializes in|comes in|comes with|carries|supports|runs|is known for)
  <verbs>s
doing: |
  3* (having|offering|serving|providing)
  (doing|selling|featuring|using|covering|specializing in|running|made with|based in|listed under|located in|known for)
  <verbs>ing
do: |
  (have|offer|serve|provide|do|include|feature|come in|come with|be in|be)
that: |
  5* that
  2* which
  (and|and it|and that)
should: |
  3* should
  (must|has to|needs to|ought to|will have to|should ideally|would need to|had better)
fine: |
  3* (is|would be|will be|sounds) (fine|ok|okay|good|great|alright|perfect|nice)
  (will do|works|works for me|would work|is fine with me|is good for me|suits me)
like: |
  3* (I want|I'd like|I would like|I need|I prefer|I'd prefer)
  (I'm after|I was hoping for|I'm thinking|I fancy|I like|I love|I'm into|I would rather have|we want|we'd like)
ideally: |
  (preferably|ideally|hopefully|maybe|perhaps|definitely|only|just|specifically|probably)

cued_before: |
  4* {v} {col}
  {v}-{col}
cued_after: |
  6* <prep> [the |the |a/an ]{v} {col}
  4* <that> <does> {v} {col}
  2* [and ]<doing> {v} {col}
  (that|which) <do> {v} {col}
  2* <that> is <prep> the {v} {col}
  <that> (should|can|will) <do> {v} {col}
  (with|in|of) [the |a/an ]{col} [of |being |set to ]{v}
  (whose|where the|and the) {col} (is|should be) {v}
  (with|that has) {v} (as|for) (the|its) {col}
  <ideally> <prep> {v} {col}
cued_alone: |
  6* [the |some ]{v} {col}
  {col}( |: | = | is | of ){v}
  {v} (for|as) the {col}
  <prep> the {v} {col}
cued_sentence: |
  3* [the ]{col} <should> be {v}
  3* it <should> <do> [the ]{v} {col}
  2* <like> {v} {col}
  (I'd like|I want|I need|I would prefer) (it|them) to <do> [the ]{v} {col}
  (I'd like|I want|I need) the {col} to be {v}
  (for|as for|regarding|in terms of) [the ]{col}, [<like> |let's say ]{v}
  {col}(-| )wise, {v}
  I (however |still |also )(want|need|prefer) [the ]{v} {col}
  {v} {col} <fine>
  (make|set|change) the {col} [to ]{v}
  my (preferred|favourite|favorite|usual) {col} is {v}
value_before: |
  12* {v}
  <cued_before>
  {v}(-| )(style|type|based)
value_after: |
  (that has|that does|that offers|with|serving|offering) {v}
  5* <cued_after>
  2* <prep> [the ]{v}
  <that> (is|is|are|<does>|is <prep> the) {v}
  (<doing>|that's|<ideally>|, <ideally>|,) {v}
value_alone: |
  6* {v}
  4* <cued_alone>
  (the {v}|<prep> [the ]{v}|{v} ones|the {v} one|some {v})
value_sentence: |
  4* <cued_sentence>
  2* it <should> be [<prep> the ]{v}
  <like> {v}
  {v} <fine>
  (<ideally> {v}|{v} if possible|{v} is a must|make it {v}|make sure it's {v}|as long as it is {v})
  (I'd like|I want|I need) it to be [<prep> the ]{v}
  (is it|is it in the|is that|does it <do>|do they <do>|do you <do>) {v} [{col}]

not_after: |
  3* (that is|that's|which is|but|, just|, but) not [<prep> |in the ]{v} [{col}]
  (that isn't|that doesn't have|that does not <do>|without) {v} [{col}]
  2* (are not|aren't|that are not|that aren't) [<prep> |in the ]{v} [{col}]
  (don't|do not|that don't) <do> {v} [{col}]
  (other than|except|excluding|apart from|besides) {v}
  (in|with|of) any {col} (but|except|other than) {v}
not_before: |
  non(-| ){v}
not_alone: |
  3* (anything|something|any {col}|everything) (but|except|other than|except for|apart from|besides|that isn't) {v}
  not {v}
not_sentence: |
  [I'm |I am ]not [really ](wanting|feeling like|in the mood for|after|interested in|looking for|into) {v} [{col} ][today|right now|this time]
  3* I (don't|do not|really don't) (want|like|fancy|care for) {v} [{col}]
  2* [just |but |please |definitely ](not|no|nothing) {v} [{col}|please]
  2* <not_alone>
  I (hate|dislike|can't stand|am tired of|am not keen on|am not a fan of|want to avoid|have had enough of) {v}
  (it|the {col}) (shouldn't|should not|can't|must not) be {v}
  (exclude|avoid|skip|leave out|rule out|I'd rather not have|as long as it's not) {v}
  {v} (is out|won't do|is no good|doesn't work for me|is not for me)

any_after: |
  5* (in|in|with|of|at|from|<doing>) any {col}
  (regardless of|no matter the|whatever the|no matter what|never mind the|irrespective of) {col}
  , any {col}
any_alone: |
  4* any {col}
  (whatever|whichever|all|every) {col}
any_sentence: |
  (I (couldn't|could not) care less about the {col}|I don't have a {col}|either {col} <fine>|any (type|kind) of {col} <fine>)
  6* I (don't|do not|don't really|really don't) (care|care|mind) (about the|about the|about|what|which|for the|) {col}
  4* [the ]{col} (doesn't|does not|doesn't really) matter [to me|much|at all]
  4* any {col} <fine>
  2* [in ]any {col} [at all|please|really]
  2* (no|I have no|I don't have a|I do not have a|I've no particular) preference (for|on|about|of|as to|regarding) [the ]{col}
  I (don't|do not) care (what|which) {col} (it is|it's in|it is in|it has|they have|you pick|the {noun} is in)
  [the ]{col} (is not important|isn't important|is irrelevant|is not an issue|is no object|makes no difference|is up to you|can be anything|is flexible|is not a concern)
  (I'm|I am) (not fussy|not picky|not bothered|flexible|easy|indifferent|not worried|not concerned) (about|on) [the ]{col}
  (don't care about|never mind|forget about|forget|ignore|drop|don't worry about|it doesn't matter what) [the ]{col}
  (no {col} preference|no particular {col}|no specific {col}|I don't have a {col} in mind|I'm open to any {col}|it can be any {col})

any_two: |
  4* I (don't|do not) (care about|care about|mind) [the ]{a} or [the ]{b}
  2* [the ]{a} and [the ]{b} (don't matter|do not matter|are not important)
  any {a} (and|or|,) [any ]{b} [<fine>]
  (no preference|I have no preference|I don't have a preference) (on|for|about) [the ]{a} or {b}
# These name columns and change nothing.
same: |
  (in|in|in|with|of|at|for) (that|that|this|the same|that same) {cols}
around: |
  (in|in|around|within) (the|the|this|your) {cols}

either_after: |
  (with or without|regardless of) {col}
  , {col} or not
either_alone: |
  (with or without {col}|{col} or not)
either_sentence: |
  2* <any_sentence>
  I (don't|do not) (care|mind) (if|whether) it (has|is) {col} [or not]
  (I don't need [a/an ]{col}|{col} is (optional|not needed|not essential|not a must)|with or without {col} <fine>)

with_before: |
  {col}
with_after: |
  5* with [a/an ]{col}
  3* <that> (has|offers|includes|comes with|is|allows) {col}
  (having|including|that's) {col}
with_alone: |
  3* [with ]{col}
  (one with {col}|{col} included|{col} yes)
with_sentence: |
  3* it <should> (have|have|be|come with|include) [a/an ]{col}
  2* <like> [a/an ]{col}
  {col} (is a must|is essential|is required|is important|would be nice|please|is needed)
  (must have|must be|has|needs|has to have|I can't do without) {col}
without_before: |
  (non-|non |no |no-){col}
without_after: |
  5* without [a/an |any ]{col}
  2* with no {col}
  2* <that> (has no|doesn't have|does not have|is not|isn't) {col}
without_alone: |
  (without|no|not|one without) {col}
without_sentence: |
  it (shouldn't|should not|must not) (have|be|come with) {col}
  2* I (don't|do not) want [a/an |any ]{col}
  (no|without|not) {col} [please]

under: |
  6* (under|under|less than|below) {n}
  (lower than|fewer than|beneath|just under|anywhere under|somewhere below) {n}
at_most: |
  (up to|no more than|nothing over|nothing above|not above) {n}
  4* (at most|up to|no more than|not more than|max|maximum|a maximum of|not over|within|not exceeding|no higher than) {n}
  2* {n} (or less|or under|or below|max|at most|tops|or fewer|at the most|and under)
over: |
  6* (over|more than|above) {n}
  (greater than|higher than|in excess of|beyond|exceeding) {n}
at_least: |
  ({n}+|{n} or more|nothing under {n}|{n} and above)
  4* (at least|at least|at least|no less than|minimum|a minimum of|min|not under|no fewer than|starting from) {n}
  2* {n}( or more| or above| or higher| or over|+| plus| and up| minimum| at least| or better)
exactly: |
  5* {n}
  (exactly|just|precisely) {n}
precisely: |
  (exactly|precisely) {n}
roughly: |
  4* (about|around|around|roughly|approximately|close to|somewhere around) {n}
  {n}( or so|ish| give or take)
budget_after: |
  3* (with|on|within|for) a budget of {v}
  (, my budget is|and my budget is|, budget|, I can spend) {v}
budget_alone: |
  ({v}|a budget of {v}|{v} budget|{col} {v})
budget_sentence: |
  4* [my |our |the |my max |my maximum ](budget|budget|limit) is {v}
  (I can (spend|pay|afford)|I can only (spend|afford)|I'm willing to pay) {v}
  (I have|I only have|I've got) {v} to spend
  2* I (can't|cannot|don't want to|won't) (go above|go over|spend more than|pay more than|spend over) {v}
between: |
  5* between {m} and {n}
  2* [from ]{m} to {n}
  ({m}-{n}|{m} - {n}|in the {m} to {n} range|somewhere between {m} and {n}|anywhere from {m} to {n})
min: |
  (lowest|lowest|smallest|least|minimum|fewest|shortest)
max: |
  (highest|highest|largest|biggest|most|most|maximum|greatest|longest|top)
number_before: |
  {v} {col}
number_after: |
  4* (with|with|that has|having|and) {v} [of ]{col}
  3* with [a/an |the ]{col} [of ]{v}
  (whose|where the|and the) {col} is {v}
  [that is ]{v} (in|for) {col}
  , {col} {v}
number_alone: |
  3* {v} [of ]{col}
  3* [a/an ]{col} [of ]{v}
number_sentence: |
  3* [the ]{col} <should> be {v}
  2* it <should> have {v} [of ]{col}
  <like> <number_alone>
  (keep|make|I want|I need) the {col} {v}
  (for|as for) [the ]{col}, {v}
amount_before: |
  {v}
amount_after: |
  5* {v}
  3* (for|with|at|of|that is|that's|that has|and|,) {v}
amount_alone: |
  {v}
amount_sentence: |
  2* it <should> (be|have) {v}
  (<like>|keep it|make it|<ideally>) {v}
  {v} <fine>
extreme_after: |
  5* (with|with|that has|having|offering) the {v} [possible ]{col}
  (whose|where the) {col} is [the ]{v}
extreme_before: |
  {v} {col}
extreme_alone: |
  [the |the one with the ]{v} {col} [possible|available|you have]
extreme_sentence: |
  which {noun} (has|comes with|offers|<verbs>s for) the {v} {col}
  <like> the {v} {col} [possible|you have]
  (which|which one|what|which {noun}|which of them) has the {v} {col}
  (it <should> have|go for|give me) the {v} {col}
superlative_after: |
  (that is|which is|,|, ideally) [the ]{v}
superlative_alone: |
  [the ]{v} [one|one|option|you have|possible|of those|of them]
superlative_sentence: |
  3* (which|what|which one|which {noun}|which of them|which of those) is [the ]{v}
  2* (what's|what is) (the|your) {v} [one|option|{noun}|you have]
  (<like>|give me|show me|go for|I'll take|just) the {v} [one]
