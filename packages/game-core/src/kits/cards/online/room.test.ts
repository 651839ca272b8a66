import { describe, expect, it } from "vitest";
import { openRandom } from "../../../engine/random";
import { cardsAt, findSets, isSet } from "../board";
import { shuffledDeck } from "../card";
import { STANDARD_RULES } from "../match/rules";
import { groupSittings } from "./group-record";
import { viewRoom } from "./protocol";
import { GRACE_MS, IDLE_MS } from "./room";
import {
  commandEntry,
  enter,
  foldTick,
  MOST_PRIVATE_EVENTS,
  nextRoomDeadline,
  openLog,
} from "./step";

const [ANN, BO, CY, LEADER] = ["player:ann", "player:bo", "player:cy", "staff:lee"];
const guest = (who) => ({ who, label: { kind: "player", name: "Quiet Heron" } });

function room(kind, invited = [], changes = {}) {
  const setup = {
    kind,
    rules: { ...STANDARD_RULES, penalty: "point" },
    invited: invited.map(guest),
    leader: kind === "group" ? LEADER : null,
    cooperative: false,
    openedAt: 0,
    showUpBy: null,
    ...changes,
  };
  let log = openLog(setup);
  let now = 0;
  const saved = [];
  function send(input) {
    const entry = { ...input, at: now };
    const next = enter(log, entry);
    if (next.log !== log) saved.push(entry);
    log = next.log;
    return next.outcome;
  }
  const act = (who, action, id = `${saved.length}`) => send(commandEntry(setup, action, who, id));
  const view = () => viewRoom(log.state);
  function wait(ms) {
    now += ms;
    send({ type: "tick" });
  }
  return {
    send,
    act,
    view,
    wait,
    skip: (ms) => (now += ms),
    log: () => log,
    refolded: () => foldTick(openLog(setup), JSON.parse(JSON.stringify(saved))),
    arrive: (...all) => all.map((who) => send({ type: "arrive", ...guest(who) })).at(-1),
    deal() {
      now = nextRoomDeadline(log.state);
      send({ type: "deal", deck: shuffledDeck(openRandom(now)) });
    },
    aSet: () => cardsAt(view().match.board, findSets(view().match.board)[0]),
    claim: (who, cards, id) => act(who, { type: "claim", round: view().round, cards }, id),
    scores: () => view().match.players.map(({ figures }) => figures.score),
    ranks: () => view().result.placings.map(({ rank }) => rank),
    endings: () => log.events.filter(({ type }) => type === "ended").length,
  };
}

function playing(kind = "ranked", players = [ANN, BO]) {
  const one = room(kind, kind === "private" ? [] : players);
  one.arrive(...players);
  one.act(kind === "group" ? LEADER : ANN, { type: "start" });
  one.deal();
  return one;
}

describe("a claim", () => {
  it("is checked: three cards that are no set score nothing", () => {
    const one = playing();
    const [a, b, ...others] = one.view().match.board;
    expect(one.claim(ANN, [a, b, others.find((c) => !isSet([a, b, c]))])).toBe("not_a_set");
    expect(one.claim(BO, [a, a, a])).toBe("refused");
    expect(one.claim(CY, one.aSet())).toBe("refused");
    expect(one.scores()).toEqual([-1, 0]);
  });

  it("that loses a race costs nothing, and only one player wins the cards", () => {
    const one = playing();
    const cards = one.aSet();
    expect([one.claim(BO, cards), one.claim(ANN, cards)]).toEqual(["set", "stale"]);
    expect(one.scores()).toEqual([0, 1]);
  });

  it("that is sent again gets its first answer, also from a refolded log", () => {
    const one = playing();
    const cards = one.aSet();
    expect([one.claim(ANN, cards, "x"), one.claim(ANN, cards, "x")]).toEqual(["set", "set"]);
    expect(one.scores()).toEqual([1, 0]);
    expect(one.refolded()).toEqual({ ...one.log(), seq: 1 });
  });

  it("ends the match exactly once when the last two arrive together", () => {
    const one = playing();
    while (one.view().phase === "playing") {
      const cards = one.aSet();
      expect([one.claim(ANN, cards), one.claim(BO, cards)]).toEqual(["set", "stale"]);
    }
    expect(one.view()).toMatchObject({ closed: true, result: { reason: "no_sets_left" } });
    expect([one.endings(), one.ranks()]).toEqual([1, [1, 2]]);
  });
});

describe("a dropped player", () => {
  it("has 30 s, which everyone is shown, and resumes with the exact state", () => {
    const one = playing();
    one.claim(BO, one.aSet());
    const before = one.view();
    one.send({ type: "drop", who: BO });
    expect(one.view().seats[1]).toMatchObject({ status: "away", until: 3_000 + GRACE_MS });
    one.wait(GRACE_MS - 1);
    one.arrive(BO);
    expect(one.view()).toEqual(before);
  });

  it("then forfeits, whatever the score, and cannot come back", () => {
    const one = playing();
    one.claim(BO, one.aSet());
    one.send({ type: "drop", who: BO });
    one.skip(GRACE_MS);
    expect(one.arrive(BO)).toBe("closed");
    expect([one.view().result.reason, one.ranks()]).toEqual(["forfeit", [1, 2]]);
  });

  it("leaves the others to play on", () => {
    const one = playing("private", [ANN, BO, CY]);
    one.send({ type: "drop", who: ANN });
    one.wait(GRACE_MS);
    one.arrive(ANN);
    expect([one.claim(ANN, one.aSet()), one.claim(CY, one.aSet())]).toEqual(["refused", "set"]);
  });

  it("gets a whole grace period after the server has been down", () => {
    const one = playing();
    one.send({ type: "drop", who: BO });
    one.skip(10 * GRACE_MS);
    one.send({ type: "recover", restarted: true });
    one.wait(GRACE_MS - 1);
    expect(one.view().phase).toBe("playing");
    one.wait(1);
    expect(one.view().result.placings.map(({ forfeited }) => forfeited)).toEqual([true, true]);
  });
});

it("a player who does not show up loses without a deal", () => {
  const one = room("tournament", [ANN, BO], { showUpBy: 120_000 });
  one.arrive(BO);
  one.send({ type: "drop", who: BO });
  one.wait(100_000);
  one.arrive(BO);
  one.wait(20_000);
  expect([one.view().result.reason, one.ranks()]).toEqual(["no_show", [2, 1]]);
});

describe("a private room", () => {
  it("seats two to eight, and only its host starts it", () => {
    const one = room("private");
    one.arrive(ANN);
    expect(one.act(ANN, { type: "start" })).toBe("refused");
    expect(one.arrive(...[2, 3, 4, 5, 6, 7, 8].map((n) => `player:${n}`))).toBe("done");
    expect(one.arrive(BO)).toBe("full");
    one.act(ANN, { type: "leave", reason: "learner_stop" });
    expect(one.act("player:3", { type: "start" })).toBe("refused");
    expect(one.act("player:2", { type: "start" })).toBe("done");
    one.deal();
    expect([one.arrive(BO), one.scores().length]).toEqual(["in_play", 7]);
  });

  it("plays again once everyone asks, where a claim from before never lands", () => {
    const one = playing("private");
    while (one.view().phase === "playing") one.claim(ANN, one.aSet());
    one.act(BO, { type: "rematch" });
    expect(one.view().phase).toBe("over");
    one.act(ANN, { type: "rematch" });
    one.deal();
    expect(one.act(BO, { type: "claim", round: 1, cards: one.aSet() })).toBe("stale");
    expect([one.view().round, one.scores()]).toEqual([2, [0, 0]]);
  });

  it("closes once its log is full, and ends the match in play", () => {
    const one = playing("private");
    for (let drops = 0; drops < MOST_PRIVATE_EVENTS / 2; drops++) {
      one.send({ type: "drop", who: BO });
      one.arrive(BO);
    }
    expect(one.view()).toMatchObject({ closed: true, result: { reason: "stopped" } });
    expect([one.endings(), one.log().events.length]).toEqual([1, MOST_PRIVATE_EVENTS + 2]);
  });

  it("closes when nobody has done anything for an hour", () => {
    const one = playing("private");
    one.wait(IDLE_MS);
    expect(one.view()).toMatchObject({ closed: true, result: { reason: "idle" } });
    expect(nextRoomDeadline(one.log().state)).toBe(Number.POSITIVE_INFINITY);
  });
});

describe("a group room", () => {
  it("lets a learner join late or drop out for long, and seats no stranger", () => {
    const one = room("group", [ANN, BO]);
    expect([one.arrive(LEADER), one.arrive(CY), one.arrive(ANN)]).toEqual([
      "done",
      "refused",
      "done",
    ]);
    one.act(LEADER, { type: "start" });
    one.deal();
    one.send({ type: "drop", who: ANN });
    one.wait(10 * GRACE_MS);
    one.arrive(ANN, BO);
    expect([one.claim(ANN, one.aSet()), one.claim(BO, one.aSet())]).toEqual(["set", "set"]);
  });

  it("records as interrupted a learner who never came back after a restart", () => {
    const learners = ["learner:ann", "learner:bo"];
    const one = playing("group", learners);
    one.send({ type: "recover", restarted: true });
    one.arrive(learners[0]);
    while (one.view().phase === "playing") one.claim(learners[0], one.aSet());
    const endings = groupSittings(one.log().events).map(({ events }) => events.at(-1).payload);
    expect(endings).toMatchObject([{ reason: "completed" }, { reason: "interrupted" }]);
  });

  it("is paused, finished and closed by its leader alone", () => {
    const one = playing("group");
    for (const type of ["pause", "finish", "close"]) expect(one.act(ANN, { type })).toBe("refused");
    one.act(LEADER, { type: "pause" });
    expect(one.claim(ANN, one.aSet())).toBe("refused");
    one.act(LEADER, { type: "resume" });
    one.act(LEADER, { type: "dismiss", seat: 2, reason: "distress" });
    expect([one.claim(BO, one.aSet()), one.claim(ANN, one.aSet())]).toEqual(["refused", "set"]);
    one.act(LEADER, { type: "close" });
    expect([one.view().closed, one.endings()]).toEqual([true, 1]);
  });
});

describe("a stop for distress in a group", () => {
  const [DEE, EM] = ["learner:dee", "learner:em"];
  const recordOf = (one, who = DEE) =>
    groupSittings(one.log().events).filter((sitting) => sitting.who === who);
  const endingsOf = (one) => recordOf(one).map(({ events }) => events.at(-1)?.payload.reason);
  const lead = (one, ...types) => types.map((type) => one.act(LEADER, { type }));
  function lobby() {
    const one = room("group", [DEE, EM]);
    one.arrive(DEE, EM);
    return one;
  }
  function inRound(then = () => {}) {
    const one = playing("group", [DEE, EM]);
    then(one);
    return one;
  }
  function nextRound(one) {
    lead(one, "finish", "start");
    if (!one.view().closed) one.deal();
  }

  const STATES = {
    "before they have come": [() => room("group", [DEE, EM]), []],
    "in the lobby": [lobby, []],
    "in play": [inRound, []],
    "in a pause": [() => inRound((one) => lead(one, "pause")), []],
    "while disconnected": [() => inRound((one) => one.send({ type: "drop", who: DEE })), []],
    "between rounds": [() => inRound((one) => lead(one, "finish")), ["clinician_stop"]],
    "in the countdown": [() => inRound((one) => lead(one, "finish", "start")), ["clinician_stop"]],
    "after their own Stop": [
      () => inRound((one) => one.act(DEE, { type: "leave", reason: "learner_stop" })),
      ["learner_stop"],
    ],
    "after the group has closed": [() => inRound((one) => lead(one, "close")), ["clinician_stop"]],
  };
  const STOPS = {
    leader: (one) => one.act(LEADER, { type: "dismiss", seat: 1, reason: "distress" }),
    learner: (one) => one.act(DEE, { type: "leave", reason: "distress" }),
  };

  for (const [by, stop] of Object.entries(STOPS)) {
    it.each(Object.keys(STATES))(`by the ${by} is recorded once, and lasts: %s`, (name) => {
      const [arrange, earlier] = STATES[name];
      const one = arrange();
      stop(one);
      stop(one);
      one.send({ type: "drop", who: DEE });
      one.send({ type: "recover", restarted: true });
      one.arrive(DEE, EM);
      one.act(DEE, { type: "leave", reason: "learner_stop" });
      nextRound(one);
      one.arrive(DEE);
      expect(one.view().seats[0]).toMatchObject({ status: "out", heldFor: "distress" });
      expect(endingsOf(one)).toEqual([...earlier, "distress"]);
      const names = recordOf(one).map(({ round, repeat }) => `${round} ${repeat}`);
      expect(new Set(names).size).toBe(names.length);
      expect(one.refolded().state).toEqual(one.log().state);
    });
  }

  it("is lifted by the leader alone, and the learner then comes back by themselves", () => {
    const one = inRound(STOPS.leader);
    expect(one.act(DEE, { type: "let_back", seat: 1 })).toBe("refused");
    one.act(LEADER, { type: "let_back", seat: 1 });
    nextRound(one);
    expect(one.view().seats[0]).toMatchObject({ status: "out", player: null });
    lead(one, "finish");
    one.arrive(DEE);
    nextRound(one);
    expect(one.claim(DEE, one.aSet())).toBe("set");
  });

  it("leaves a stored log in which the learner came back to fold as it was played", () => {
    const one = inRound((one) => lead(one, "finish"));
    one.send({ type: "dismiss", seat: 1, reason: "distress", who: LEADER, id: "stored" });
    one.arrive(DEE);
    nextRound(one);
    expect(one.claim(DEE, one.aSet())).toBe("set");
    expect(endingsOf(one)).toEqual(["clinician_stop", "distress", undefined]);
  });
});

describe("an outage", () => {
  const DOWN_MS = 600_000;
  const timed = { rules: { ...STANDARD_RULES, timeLimitMs: 120_000 } };
  function begun(recovery) {
    const one = room("group", [ANN], timed);
    one.arrive(ANN);
    one.act(LEADER, { type: "start" });
    one.deal();
    const ranUntil = one.skip(20_000);
    one.skip(DOWN_MS);
    for (const restarted of [true, false]) {
      one.send({ type: "recover", restarted, ...recovery(ranUntil) });
    }
    one.arrive(ANN);
    return one;
  }

  it("takes nothing from a timed round, and adds nothing to a latency", () => {
    const one = begun((ranUntil) => ({ ranUntil }));
    one.skip(1_000);
    one.claim(ANN, one.aSet());
    expect(one.view().match.lastClaim).toMatchObject({ at: 21_000, tookMs: 21_000 });
    one.wait(98_999);
    expect(one.view().phase).toBe("playing");
    one.wait(1);
    expect(one.view().result).toMatchObject({ reason: "time_up", durationMs: 120_000 });
  });

  it("still ran the clock in a stored log that does not say when it began", () => {
    expect(begun(() => ({})).view().result.reason).toBe("time_up");
  });

  it("leaves a player the time that they had to show up", () => {
    const one = room("tournament", [ANN, BO], { showUpBy: 120_000 });
    const back = one.skip(DOWN_MS + 10_000);
    one.send({ type: "recover", restarted: true, ranUntil: 10_000 });
    expect(nextRoomDeadline(one.log().state)).toBe(back + 110_000);
  });
});

it("a view holds no deck, seed or identity", () => {
  const one = playing("group");
  one.act(LEADER, { type: "finish" });
  expect(JSON.stringify(one.view())).not.toMatch(/"deck"|"seed"|"random"|player:|staff:/);
});
