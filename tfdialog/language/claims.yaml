# The cues by which tfdialog.evaluation reads what a reply claims. No code that makes replies may use them.
#
# Each is a regular expression over folded words and marks, one space apart. N7 stands for a row's name, V7 for another
# cell, H7 for a header, Q for quoted text and T for what a row is called. Numbers are in digits, and contractions are
# spelled out. A line break means "or", and <cue> stands for another cue.

numerals: zero one two three four five six seven eight nine ten eleven twelve
things: option result match place item record row entry listing
endings: s ly ly-priced

# Cells that are also everyday words count only beside their header.
everyday: \d{1,4}(?:[.,]\d+)*|[a-z]|yes|no|none|true|false|any|all|other|it|is|in|on|at|to|or|and|the|you|we|us|me|not|good|great|ok|today
plain_cell: '(?!not )<everyday>(?! (?!and |or |nor )[a-zVHNT\d$€£¥])'
true_cell: yes|y|true|✓|✔
false_cell: no|n|false|✗

# Parts of a sentence
turn: but|however|although|though|whereas|while|otherwise|so|because|;
asking: |
  (?:would|do|did|can|could|shall|should|may|will) (?:you|i|we)|(?:is|are) there|which (?:1|would|do)|what(?! about)
  ^(?:which|how|where|is|are|does)|let me know|anything else
goes_on: and|or|is|has|whose|[:,.;?)]
supposing: if|unless|whether|drop|dropping|relax|relaxing|ignoring|leaving|without (?:the|that|this|your|it)|try again|you (?:said|asked|want|wanted|mean)|looking for|search
link: is|are|:|=|of|(?:is|are) (?:listed as|either)
negation: not|no|non|neither|nor|never|without|except|excluding|avoid|avoids|avoiding|outside|other than|anything but|apart from|instead of|rather than|none|nothing
before_value: a|an|the|in|on|at|of|be|have|has|serve|serves|serving|offer|located|going|to|any|come|-|H\d+
joiner: (?:, )?(?:or|nor|and|/)|,
filler: |
  <before_value>|T|is|are|that|which|whose|with|and|or|for|it|they|their|its|do|does|there|here|all|total|altogether|also|both|currently
  matching|matches|match|meet|meets|meeting|fit|fits|fitting|your|this|those|these|such|criteria|request|requirements|wishes
  available|listed|found|part|side|town|city|range|priced|price|type|cuisine|offers|offering|table|list|database|choose|from|please|[^\w\s]
"<": under|below|less than|fewer than|lower than|cheaper than
"<=": at most|up to|no more than|not more than|not over|not above
">": over|above|more than|greater than|higher than
">=": at least|no less than|not less than|not under|not below
or_less: or (?:less|fewer|under|below|lower)
or_more: or (?:more|over|above|higher)
roughly: than|within|around|about|near|nearly|approximately|before|after|until|by|since|from|to

# Statements about rows
predicate: is|has|serves|offers|costs|:|\(
pronoun: it|its|they|their|(?:this|that) (?:T|1)
about_it: '^(?:(?:yes|no|sure|certainly|ok|okay|and|sorry) (?:, )?)*(?:<pronoun>|(?:the )?H\d+(?: number)? (?:is|:))'
unlisted: (?:is|are|:) (?:not (?:listed|known|given|recorded)|unknown|unlisted)
comparing: than|near|next to|close to|like|unlike|similar|same|other|others|another|else|also|too|rest|remaining|\d+ more
concession: <negation>|but|however|instead|sorry|unfortunately|closest|nearest|alternative|alternatively|<supposing>

# Counts
count: |
  (?:there (?:is|are)|(?:i|we) (?:have|found|have found|see|know of|count))(?: only| just| exactly| a total of)? (?P<number>\d[\d,]*)
  ^(?:only |just )?(?P<leading>\d[\d,]*)(?= (?:V\d+ |matching )*T)
none: |
  (?:there (?:is|are)|(?:i|we) (?:have|found|have found|see|know of))(?: currently)? (?:no|not any|none|nothing)
  (?:i|we) (?:can|could|do|did) not (?:find|have|see) (?:any|anything|a|an)
  ^(?:(?:i am )?sorry (?:, )?)?(?:no(?= (?:V\d+ |matching )*T)|nothing(?= T| fits))
partial: other|others|another|else|(?<!or )more(?! than)|further|additional|remaining|left|besides
end_of_count: N\d+|(?<!H\d )(?<!H\d\d ):|(?:,|and|or) \d+ (?=V|T|is|in|that|serv)|, (?!whose|that|which|with|and|or|V|H)|\(|including|such as|and (?:it|they|i)

# Yes and no
row_question: '^(?:(?:and|so|also|ok|okay|thanks|great|hi|hey|please) (?:[,!] )?)*(?:is|are|does|do|has) (?:the )?(?:H\d+ (?:of|at|for) (?:the )?)?(?:N\d+|it|its|they|their|(?:this|that)(?: T| 1)?)'
"yes": ^(?:yes|yeah|yep)
"no": ^(?:no|nope) (?:[,.!:-]|it|they|N\d+|$)|^no$

# Lists of choices
choices: (?:choices|options) (?:for|of) (?:the )?H\d+|choose (?:from|between|among)|(?:choices|options) are|H\d+ (?:choices|options)
asks_choices: (?:what|which|list).* (?:choose|pick|choices|options|H\d+ (?:are there|are available|do you have))
open_list: more|other|others|such as|like(?<!you like)|some|example|instance|etc|among them|many|several|popular|common
more: (?P<number>\d[\d,]*) (?:more|other|others)

# Actions
done: booked|reserved|ordered|bought|purchased|scheduled|set|confirmed|cancelled|canceled
deed: booking|reservation|order|purchase|reminder|appointment|alarm
action: |
  (?:i|we) (?:have |just |will |successfully |now )*(?:<done>|book|reserve|order|buy|schedule|remind)
  (?:has|have) been (?:successfully )?(?:<done>|made|placed|added)|you are (?:now )?booked
  (?:<deed>|table|room|it|that)(?: \S+){0,8}? (?:is|was) (?:now |all )?(?:booked|reserved|ordered|set|confirmed)
  <deed> (?:is |was )?(?:<done>|successful|made|placed|complete|created|added)
  (?:i|we) (?:have |just )*(?:made|placed|added|created) (?:\S+ ){1,2}<deed>
  (?:was|were) able to (?:book|reserve|order)|(?:setting|scheduling|booking|reserving) (?:a|an|your|up|reminder)
  ^(?:(?:ok|okay|done|great|sure) (?:, )?)?(?:booked|reserved|ordered)|your (?:reference|confirmation) (?:number|code) is
asks_action: (?:^|please |you |to |and )(?:book|reserve|buy|order|remind|schedule)|(?:make|set|place) (?:\S+ ){1,2}<deed>
assent: ^(?:(?:great|sure|done|ok|okay|yes|certainly|absolutely|of course|no problem|will do|all set|perfect|[,.!]) ?)+$

# Saying what was not understood or cannot be done
admission: |
  not (?:\w+ )?(?:understand|understood|know|recognise|recognize|catch|follow|sure|able|find|use|read|help|tell|have|listed)
  can not|unable|unknown|can only|no (?:information|record|idea)|rephrase|left out|ignored

contractions:
  can ?['’] ?t|cannot: can not
  won ?['’ ] ?t: will not
  (is|are|do|does|did|could|would|should|was|has|have)n ?['’ ]? ?t: \1 not
  (it|there|that|what|here) ?['’ ] ?s: \1 is
  (i) ?['’ ] ?m: \1 am
  (you|they|we) ?['’ ] ?re: \1 are
  (i|we|you) ?['’ ] ?ve: \1 have
  (i|we|you|it) ?['’ ] ?ll: \1 will
