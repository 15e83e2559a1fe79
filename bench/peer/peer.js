// boardgame.io's reducer, applying a trivial move to the posted state with no validation.
//   node peer.js serve PORT           behind node's http
//   node peer.js reduce FILE SECONDS  in process, on the first request in FILE; prints actions a second
const fs = require("node:fs");
const http = require("node:http");
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

const game = { moves: { tick: ({ G }) => void (G.step += 1) } };
const reducer = CreateGameReducer({ game });
const initial = InitializeGame({ game, numPlayers: 4 });
const tick = { type: "MAKE_MOVE", payload: { type: "tick", args: [], playerID: "0" } };

function serve(port) {
  const server = http.createServer((request, response) => {
    const chunks = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      if (request.method !== "POST") return response.end();
      const { G } = reducer({ ...initial, G: JSON.parse(Buffer.concat(chunks)).state }, tick);
      response.setHeader("Content-Type", "application/json");
      response.end(JSON.stringify({ state: G }));
    });
  });
  server.listen(port, "127.0.0.1");
}

function reduce(file, seconds) {
  const { state: G } = JSON.parse(fs.readFileSync(file, "utf8").split("\n")[0]);
  const gameLength = 150; // Its undo history grows with each move, so start over after a game's worth.
  const playFor = (milliseconds) => {
    const started = performance.now();
    let actions = 0;
    while (performance.now() - started < milliseconds) {
      let state = { ...initial, G };
      for (let move = 0; move < gameLength; move++) state = reducer(state, tick);
      if (state.G.step !== G.step + gameLength) throw new Error("The reducer refused the move");
      actions += gameLength;
    }
    return (actions * 1000) / (performance.now() - started);
  };
  playFor(500); // Lets the compiler warm up.
  console.log(playFor(seconds * 1000));
}

const [mode, ...args] = process.argv.slice(2);
({ serve, reduce })[mode](...args);
