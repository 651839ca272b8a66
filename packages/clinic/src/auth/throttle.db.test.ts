import { EventEmitter, once } from "node:events";
import { afterAll, beforeEach, expect, it, onTestFinished } from "vitest";
import { sweep } from "../privacy/retention";
import { openService } from "../service";
import { signIn } from "../staff/sign-ins";
import { openTestWorld, PASSWORD } from "../testing";
import { backendOf } from "./actor";

const world = await openTestWorld();
afterAll(world.close);
const { db, throttle } = backendOf(world.visitor);
beforeEach(() => db.throttle.deleteMany());

/** What a restart gives, or a second node. */
function anotherNode() {
  const service = openService(world);
  onTestFinished(service.close);
  return service.visitor("203.0.113.7");
}

const guess = (guesser, found = null) =>
  throttle(guesser, async () => found).catch(() => "refused");

it("adds up wrong passwords across nodes and restarts, and stores no address", async () => {
  const { email } = await world.addClinic();
  for (const node of [anotherNode(), anotherNode()]) {
    for (let tries = 0; tries < 5; tries++) {
      await expect(signIn(node, { email, password: "wrong" })).rejects.toThrow("do not match");
    }
  }
  await expect(signIn(anotherNode(), { email, password: PASSWORD })).rejects.toThrow(
    "Too many wrong tries. Try again in 15 min.",
  );
  for (const { key } of await db.throttle.findMany()) {
    expect(key).toMatch(/^(account|address):[0-9a-f]{5}$/);
  }
});

it("writes nothing more for an address that it has refused, whichever accounts it tries", async () => {
  const flood = (length) =>
    Promise.all(Array.from({ length }, (_, at) => guess({ address: "a", account: `${at}` })));
  await flood(201);
  const rows = () => db.throttle.findMany({ orderBy: { key: "asc" } });
  const before = await rows();
  expect(new Set(await flood(1_000))).toEqual(new Set(["refused"]));
  expect(await rows()).toEqual(before);
});

it("does not hold right guesses that came together against the next", async () => {
  const lookUp = new EventEmitter();
  const found = once(lookUp, "found");
  const together = Array.from({ length: 11 }, () => guess({ account: "busy" }, found));
  expect(await Promise.race(together)).toBe("refused");
  lookUp.emit("found");
  await Promise.all(together);
  expect(await guess({ account: "busy" }, true)).toBe(true);
});

it("forgets a count when its window has passed", async () => {
  await guess({ account: "old" });
  await db.throttle.updateMany({ data: { expire: Date.now() - 1 } });
  await guess({ address: "new" });
  await sweep(world.service.operator);
  expect(await db.throttle.findMany()).toMatchObject([{ key: expect.stringMatching(/^address/) }]);
});
