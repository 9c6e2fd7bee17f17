# Conversations about flats.csv. They and the table are model-written, without sight of the simulator's wording.
# say: the user's lines. want: the final constraints, or name: the row asked about. ask: the column asked for last.
dev:
  - say: ["Hi, I'm moving here next month and need a two bedroom flat", "Riverside would be ideal", "What number do I ring about it?"]
    want: {Bedrooms: "2", District: Riverside}
    ask: Phone
  - say: ["millfield, 1 bedroom", "address?"]
    want: {District: Millfield, Bedrooms: "1"}
    ask: Address
  - say: ["Got anything under £700 a month?", "How big is it?"]
    want: {Monthly rent: "<700"}
    ask: Size
  - say: ["My partner and I have always fancied living in the Old Town.", "We don't own any furniture so it has to come furnished.", "Sounds lovely. How much is the rent?"]
    want: {District: Old Town, Furnished: "yes"}
    ask: Monthly rent
  - say: ["What's the deposit on Heron Reach?"]
    name: Heron Reach
    ask: Deposit
  - say: ["looking for somthing in hilcrest", "3 bedroms", "whats the adress"]
    want: {District: Hillcrest, Bedrooms: "3"}
    ask: Address
  - say: ["Show me flats in Riverside", "Hmm, on second thoughts Millfield is closer to work", "Can I have the phone number please"]
    want: {District: Millfield}
    ask: Phone
  - say: ["What's the cheapest place you have?", "and where exactly is that?"]
    want: {Monthly rent: min}
    ask: Address
  - say: ["I need 4 bedrooms in the Old Town", "Give me the phone number"]
    want: {Bedrooms: "4", District: Old Town}
    ask: Phone
  - say: ["Hello!", "I start my degree in September so somewhere in the University Quarter", "I can't go above 900 a month", "What would I have to put down as a deposit?"]
    want: {District: University Quarter, Monthly rent: "<=900"}
    ask: Deposit
  - say: ["any with a heat pump?", "don't mind which district", "phone pls"]
    want: {Heating: heat pump, District: dontcare}
    ask: Phone
  - say: ["Budget is between 1000 and 1200", "Unfurnished, I've got my own stuff", "What's the address of that one?"]
    want: {Monthly rent: 1000..1200, Furnished: "no"}
    ask: Address
  - say: ["A friend mentioned Maltings Corner", "how much do they want per month?"]
    name: Maltings Corner
    ask: Monthly rent
  - say: ["3 bed please, anywhere but Millfield", "What size is it?"]
    want: {Bedrooms: "3", District: "!Millfield"}
    ask: Size
  - say: ["Something in Hillcrest for less than 600", "what's the address?"]
    want: {District: Hillcrest, Monthly rent: "<600"}
    ask: Address
  - say: ["We're a family of five and need at least 100 square metres", "gas heating preferably", "Who do I call to arrange a viewing?"]
    want: {Size: ">=100", Heating: gas}
    ask: Phone
  - say: ["one bedroom flat down by the riverside", "actually make that two bedrooms, my sister's moving in", "what does it cost?"]
    want: {District: Riverside, Bedrooms: "2"}
    ask: Monthly rent
  - say: ["Do you have anything in Northgate?", "What's their number?"]
    want: {District: Northgate}
    ask: Phone
  - say: ["Which is the biggest flat on your books?", "Wow. And the rent?"]
    want: {Size: max}
    ask: Monthly rent
  - say: ["furnished 2 bedrooms electric heating", "in old town", "deposit"]
    want: {Furnished: "yes", Bedrooms: "2", Heating: electric, District: Old Town}
    ask: Deposit
test:
  - say: ["Good morning, I'd like to rent a place in Hillcrest", "Just the one bedroom, it's only me", "Could you tell me the address?"]
    want: {District: Hillcrest, Bedrooms: "1"}
    ask: Address
  - say: ["4 bedrooms, furnished", "phone?"]
    want: {Bedrooms: "4", Furnished: "yes"}
    ask: Phone
  - say: ["I can stretch to 800 a month at most", "Millfield is fine", "how large is the flat?"]
    want: {Monthly rent: "<=800", District: Millfield}
    ask: Size
  - say: ["So my landlord is selling up and I've got six weeks to find somewhere, nightmare.", "I'd love to stay in Riverside, with three bedrooms.", "What's the monthly rent on that?"]
    want: {District: Riverside, Bedrooms: "3"}
    ask: Monthly rent
  - say: ["Where is Bramble End?"]
    name: Bramble End
    ask: Address
  - say: ["anythin in the univeristy quarter", "with 2 bedrooms", "phone numbr?"]
    want: {District: University Quarter, Bedrooms: "2"}
    ask: Phone
  - say: ["I want a flat with gas heating in Hillcrest", "Wait, no, Old Town rather than Hillcrest", "How much is the deposit?"]
    want: {Heating: gas, District: Old Town}
    ask: Deposit
  - say: ["Riverside please", "whichever has the lowest rent", "what street is it on?"]
    want: {District: Riverside, Monthly rent: min}
    ask: Address
  - say: ["Three bedrooms for under £900?", "Can I get a contact number?"]
    want: {Bedrooms: "3", Monthly rent: "<900"}
    ask: Phone
  - say: ["hey", "need an unfurnished place", "millfield", "whats the rent"]
    want: {Furnished: "no", District: Millfield}
    ask: Monthly rent
  - say: ["Two bedrooms, and the area really doesn't matter", "I'd prefer a heat pump", "And the address is?"]
    want: {Bedrooms: "2", District: dontcare, Heating: heat pump}
    ask: Address
  - say: ["Something from £1,400 to £1,700 a month", "What deposit are they asking?"]
    want: {Monthly rent: 1400..1700}
    ask: Deposit
  - say: ["I walked past Granary Wharf yesterday and liked the look of it", "What's the phone number for it?"]
    name: Granary Wharf
    ask: Phone
  - say: ["1 bedroom", "not electric heating, it costs a fortune", "address please"]
    want: {Bedrooms: "1", Heating: "!electric"}
    ask: Address
  - say: ["Is there a 5 bedroom flat in Riverside?", "what's the address"]
    want: {Bedrooms: "5", District: Riverside}
    ask: Address
  - say: ["I work from home so it needs to be over 90 m²", "In Hillcrest if possible", "How do I get in touch with them?"]
    want: {Size: ">90", District: Hillcrest}
    ask: Phone
  - say: ["Old Town, under 900", "ok let's say under 1100 instead", "and 2 bedrooms", "What size is that one?"]
    want: {District: Old Town, Monthly rent: "<1100", Bedrooms: "2"}
    ask: Size
  - say: ["What's the phone number for Saffron Towers?"]
    name: Saffron Towers
    ask: Phone
  - say: ["Money's no object, show me your most expensive flat", "Where would I find it?"]
    want: {Monthly rent: max}
    ask: Address
  - say: ["student here, university quarter, furnished, one bedroom", "great thanks, how much per month?"]
    want: {District: University Quarter, Furnished: "yes", Bedrooms: "1"}
    ask: Monthly rent
