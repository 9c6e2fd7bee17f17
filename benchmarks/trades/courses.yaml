# Conversations about courses.csv. They and the table are model-written, without sight of the simulator's wording.
# say: the user's lines. want: the final constraints, or name: the row asked about. ask: the column asked for last.
dev:
  - say: ["Hi, I'd like to learn some cooking", "I'm a complete beginner", "What's the booking code?"]
    want: {Subject: cooking, Level: beginner}
    ask: Booking code
  - say: ["music tuesday", "fee?"]
    want: {Subject: music, Day: Tuesday}
    ask: Fee
  - say: ["Is there anything for less than $50?", "What time does it start?"]
    want: {Fee: "<50"}
    ask: Starts at
  - say: ["I retired in the spring and my daughter says I need a hobby.", "I used to be quite good at art, so intermediate I suppose.", "Which room do I go to?"]
    want: {Subject: art, Level: intermediate}
    ask: Room
  - say: ["How much is Fine Pastry?"]
    name: Fine Pastry
    ask: Fee
  - say: ["any langauges classes", "on wendesday", "whats the bookng code"]
    want: {Subject: languages, Day: Wednesday}
    ask: Booking code
  - say: ["Fitness on a Monday please", "Oh hang on, I've got the kids on Mondays. Thursday?", "When does it begin?"]
    want: {Subject: fitness, Day: Thursday}
    ask: Starts at
  - say: ["cheapest computing course", "code to book it?"]
    want: {Subject: computing, Fee: min}
    ask: Booking code
  - say: ["I'm after a music class on Fridays", "What's the booking code?"]
    want: {Subject: music, Day: Friday}
    ask: Booking code
  - say: ["Hello there", "I can't travel so it has to be online", "Something to do with computing", "What will that set me back?"]
    want: {Online: "yes", Subject: computing}
    ask: Fee
  - say: ["advanced level", "any day works for me", "booking code please"]
    want: {Level: advanced, Day: dontcare}
    ask: Booking code
  - say: ["I've got a voucher, so something between 200 and 250 dollars", "on Thursday", "start time?"]
    want: {Fee: 200..250, Day: Thursday}
    ask: Starts at
  - say: ["My neighbour goes to Salsa Steps and loves it", "what room is it in?"]
    name: Salsa Steps
    ask: Room
  - say: ["A beginners' art class, any day except Monday", "How much does it cost?"]
    want: {Level: beginner, Subject: art, Day: "!Monday"}
    ask: Fee
  - say: ["Advanced cooking under $100", "booking code?"]
    want: {Level: advanced, Subject: cooking, Fee: "<100"}
    ask: Booking code
  - say: ["I'm only in town briefly, so no more than 4 weeks", "Tuesdays are best", "What code do I need to sign up?"]
    want: {Weeks: "<=4", Day: Tuesday}
    ask: Booking code
  - say: ["intermediate languages", "hmm, I'm probably kidding myself, beginner is more like it", "what's the price?"]
    want: {Subject: languages, Level: beginner}
    ask: Fee
  - say: ["Do you run any gardening courses?", "What's the booking code for that?"]
    want: {Subject: gardening}
    ask: Booking code
  - say: ["Which course runs for the most weeks?", "and the fee for that is?"]
    want: {Weeks: max}
    ask: Fee
  - say: ["wednesday, fitness, in person not online", "room"]
    want: {Day: Wednesday, Subject: fitness, Online: "no"}
    ask: Room
test:
  - say: ["Good evening, have you got any computing classes?", "Intermediate, I know the basics", "Could I have the booking code?"]
    want: {Subject: computing, Level: intermediate}
    ask: Booking code
  - say: ["art, friday", "room?"]
    want: {Subject: art, Day: Friday}
    ask: Room
  - say: ["I don't want to pay more than 100 dollars", "cooking would be fun", "what time do I need to be there?"]
    want: {Fee: "<=100", Subject: cooking}
    ask: Starts at
  - say: ["New year, new me, as they say! The doctor wants me doing some fitness.", "Beginner level, definitely, and Monday's my free night.", "What's the fee?"]
    want: {Subject: fitness, Level: beginner, Day: Monday}
    ask: Fee
  - say: ["When does Jazz Improvisation start?"]
    name: Jazz Improvisation
    ask: Starts at
  - say: ["somthing for begginers", "on thrusday", "booking cod?"]
    want: {Level: beginner, Day: Thursday}
    ask: Booking code
  - say: ["I was thinking of an advanced art course", "Scrap art, let's go with music", "How much is it?"]
    want: {Level: advanced, Subject: music}
    ask: Fee
  - say: ["languages", "the least expensive one", "what's its booking code?"]
    want: {Subject: languages, Fee: min}
    ask: Booking code
  - say: ["Any art on Tuesday evenings?", "Which room is it in?"]
    want: {Subject: art, Day: Tuesday}
    ask: Room
  - say: ["hiya", "looking for an online class", "friday", "how much"]
    want: {Online: "yes", Day: Friday}
    ask: Fee
  - say: ["Wednesday is the only night I can do, and I'm not fussy about the subject", "Intermediate please", "And it starts at what time?"]
    want: {Day: Wednesday, Subject: dontcare, Level: intermediate}
    ask: Starts at
  - say: ["Something lasting 12 to 14 weeks", "in languages", "Give me the code for booking"]
    want: {Weeks: 12..14, Subject: languages}
    ask: Booking code
  - say: ["I saw a poster for Bread from Scratch", "what do you charge for it?"]
    name: Bread from Scratch
    ask: Fee
  - say: ["cooking please", "just not a beginner one, I've done those", "room number?"]
    want: {Subject: cooking, Level: "!beginner"}
    ask: Room
  - say: ["Have you got a fitness class on Saturday?", "what's the booking code"]
    want: {Subject: fitness, Day: Saturday}
    ask: Booking code
  - say: ["My employer is paying, so show me the ones over $300", "computing", "What booking code should I give them?"]
    want: {Fee: ">300", Subject: computing}
    ask: Booking code
  - say: ["music on monday", "sorry, I meant thursday", "what does that one cost?"]
    want: {Subject: music, Day: Thursday}
    ask: Fee
  - say: ["What's the booking code for Medieval Calligraphy?"]
    name: Medieval Calligraphy
    ask: Booking code
  - say: ["I get bored quickly. What's your shortest course?", "Where is it held?"]
    want: {Weeks: min}
    ask: Room
  - say: ["tuesday languages intermediate", "perfect, ta. start time?"]
    want: {Day: Tuesday, Subject: languages, Level: intermediate}
    ask: Starts at
