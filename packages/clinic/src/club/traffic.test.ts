import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { networkOf, takeTurns } from "./traffic";

const UNPACED = { share: 1, burstMs: 60_000, mostWaiting: 10 };

it("runs one piece at a time, with each address in turn, and goes on after a failure", async () => {
  const inTurn = takeTurns(UNPACED);
  const seen = [];
  const work = (name) => async () => {
    seen.push(name);
    await sleep(1);
    seen.push(name);
    if (name === "a2") throw new Error("Failed");
  };
  const names = ["a1", "a2", "a3", "b1", "c1", "b2"];
  const ends = await Promise.allSettled(names.map((name) => inTurn(name[0], work(name))));
  expect(seen).toEqual(["a1", "b1", "c1", "a2", "b2", "a3"].flatMap((name) => [name, name]));
  expect(names.filter((_, index) => ends[index].status === "rejected")).toEqual(["a2"]);
  expect(await inTurn("a", async () => "later")).toBe("later");
});

it("refuses work once too much is waiting", async () => {
  const inTurn = takeTurns({ ...UNPACED, mostWaiting: 2 });
  const ends = await Promise.allSettled(["a", "b", "c"].map((one) => inTurn(one, async () => one)));
  expect(ends.map(({ value, reason }) => value ?? reason.code)).toEqual(["a", "b", "throttled"]);
});

it("rests after work for as long as its share requires", async () => {
  const inTurn = takeTurns({ ...UNPACED, share: 0.1, burstMs: 0 });
  const began = performance.now();
  await inTurn("a", () => sleep(10));
  await inTurn("b", async () => {});
  expect(performance.now() - began).toBeGreaterThan(80);
});

it("takes every address of an IPv6 network for one", () => {
  expect(networkOf("2001:db8:1:2::1")).toBe(networkOf("2001:DB8:1:2:aaaa:bbbb:cccc:dddd"));
  expect(networkOf("2001:db8:1:2::1")).not.toBe(networkOf("2001:db8:1:3::1"));
  expect(networkOf("fe80::1%eth0")).toBe(networkOf("fe80::2"));
  expect(networkOf("192.0.2.1")).not.toBe(networkOf("192.0.2.2"));
});
