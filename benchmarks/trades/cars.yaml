# Conversations about cars.csv. They and the table are model-written, without sight of the simulator's wording.
# say: the user's lines. want: the final constraints, or name: the row asked about. ask: the column asked for last.
dev:
  - say: ["Hi, I'm shopping for an estate", "Diesel if you have one", "What's the stock number?"]
    want: {Body: estate, Fuel: diesel}
    ask: Stock number
  - say: ["red hatchback", "price?"]
    want: {Colour: red, Body: hatchback}
    ask: Price
  - say: ["What have you got below 5000 euros?", "What's the mileage on it?"]
    want: {Price: "<5000"}
    ask: Mileage
  - say: ["We've got twins on the way and the old car won't cut it any more.", "I'm thinking an SUV, and my wife only drives automatics.", "How much are you asking for it?"]
    want: {Body: SUV, Automatic: "yes"}
    ask: Price
  - say: ["What's the mileage of the Kestrin Zephyr?"]
    name: Kestrin Zephyr
    ask: Mileage
  - say: ["any eletric cars", "a hatchbak", "stock numbr pls"]
    want: {Fuel: electric, Body: hatchback}
    ask: Stock number
  - say: ["I'd like a black saloon", "You know what, black shows the dirt. Silver instead", "What does it cost?"]
    want: {Body: saloon, Colour: silver}
    ask: Price
  - say: ["cheapest van you've got", "where's it parked?"]
    want: {Body: van, Price: min}
    ask: Parked at
  - say: ["I want a diesel convertible", "Give me the stock number"]
    want: {Fuel: diesel, Body: convertible}
    ask: Stock number
  - say: ["Morning!", "I'm interested in hybrids", "2021 or newer", "What's the fuel consumption like?"]
    want: {Fuel: hybrid, Year: ">=2021"}
    ask: Consumption
  - say: ["a convertible for the summer", "couldn't care less about the colour", "price please"]
    want: {Body: convertible, Colour: dontcare}
    ask: Price
  - say: ["My budget is between 8000 and 10000", "petrol", "How many kilometres has it done?"]
    want: {Price: 8000..10000, Fuel: petrol}
    ask: Mileage
  - say: ["I saw the Norvane Fjord on your website", "how much is it going for?"]
    name: Norvane Fjord
    ask: Price
  - say: ["A van, any colour but white", "What's its stock number?"]
    want: {Body: van, Colour: "!white"}
    ask: Stock number
  - say: ["Electric for under 9000?", "stock number?"]
    want: {Fuel: electric, Price: "<9000"}
    ask: Stock number
  - say: ["I don't want anything with more than 30000 km on the clock", "white would be nice", "Which bay is it parked in?"]
    want: {Mileage: "<=30000", Colour: white}
    ask: Parked at
  - say: ["petrol SUV", "actually with fuel prices these days make it a hybrid", "what's the price?"]
    want: {Body: SUV, Fuel: hybrid}
    ask: Price
  - say: ["Do you have a yellow car?", "What's the stock number?"]
    want: {Colour: yellow}
    ask: Stock number
  - say: ["Which car has the lowest mileage?", "And what would I pay for that?"]
    want: {Mileage: min}
    ask: Price
  - say: ["grey diesel hatchback, manual", "consumption"]
    want: {Colour: grey, Fuel: diesel, Body: hatchback, Automatic: "no"}
    ask: Consumption
test:
  - say: ["Hello, I need a van for my business", "It should run on diesel", "Could you give me the stock number?"]
    want: {Body: van, Fuel: diesel}
    ask: Stock number
  - say: ["blue SUV", "mileage?"]
    want: {Colour: blue, Body: SUV}
    ask: Mileage
  - say: ["I can spend up to 7000 euros", "a hatchback ideally", "where is it parked?"]
    want: {Price: "<=7000", Body: hatchback}
    ask: Parked at
  - say: ["I turn fifty next week and I've decided to have my midlife crisis properly.", "A convertible. Red, obviously.", "Go on then, what's the price?"]
    want: {Body: convertible, Colour: red}
    ask: Price
  - say: ["How much is the Tessaro Flint?"]
    name: Tessaro Flint
    ask: Price
  - say: ["lookin for a deisel", "salon or rather saloon, however its spelt", "whats the milage"]
    want: {Fuel: diesel, Body: saloon}
    ask: Mileage
  - say: ["Show me a green hatchback", "No wait, the dog won't fit. An estate", "What's the stock number on that?"]
    want: {Colour: green, Body: estate}
    ask: Stock number
  - say: ["electric", "whichever costs least", "how many km on it?"]
    want: {Fuel: electric, Price: min}
    ask: Mileage
  - say: ["Is there a hybrid van?", "What's the stock number?"]
    want: {Fuel: hybrid, Body: van}
    ask: Stock number
  - say: ["hi", "need an automatic", "petrol", "how much"]
    want: {Automatic: "yes", Fuel: petrol}
    ask: Price
  - say: ["Something black, and any fuel is fine", "An estate would suit me", "And its consumption is?"]
    want: {Colour: black, Fuel: dontcare, Body: estate}
    ask: Consumption
  - say: ["Anything from 20000 to 25000 euros", "SUV", "Tell me the stock number"]
    want: {Price: 20000..25000, Body: SUV}
    ask: Stock number
  - say: ["I rang earlier about the Ombrel Piazza", "where can I find it parked?"]
    name: Ombrel Piazza
    ask: Parked at
  - say: ["SUV please", "no diesels though", "what's it priced at?"]
    want: {Body: SUV, Fuel: "!diesel"}
    ask: Price
  - say: ["Have you got a pickup?", "what's the stock number"]
    want: {Body: pickup}
    ask: Stock number
  - say: ["It has to be newer than 2020", "a saloon", "What mileage has it got?"]
    want: {Year: ">2020", Body: saloon}
    ask: Mileage
  - say: ["hybrid under 10000", "all right, I could go to under 15000", "how thirsty is it, what's the consumption?"]
    want: {Fuel: hybrid, Price: "<15000"}
    ask: Consumption
  - say: ["What's the stock number of the Brantley Comet?"]
    name: Brantley Comet
    ask: Stock number
  - say: ["What's the newest car on the lot?", "And the asking price?"]
    want: {Year: max}
    ask: Price
  - say: ["white petrol hatchback", "cheers. stock no?"]
    want: {Colour: white, Fuel: petrol, Body: hatchback}
    ask: Stock number
