import { expect, it } from "vitest";
import { Frames, int32, message, ProtocolError } from "./wire";

const LIMITS = { typed: true, maxBytes: 100 };

it("writes a message as its type, its length and its parts", () => {
  expect([...message("Q", "ab")]).toEqual([0x51, 0, 0, 0, 7, 0x61, 0x62, 0]);
});

it("finds the same messages however the stream is cut", () => {
  const sent = [message("Q", "SELECT 1"), message("S"), message("P", "", "SELECT 2")];
  const stream = Buffer.concat(sent);
  for (let size = 1; size <= stream.length; size++) {
    const frames = new Frames();
    const found = [];
    for (let at = 0; at < stream.length; at += size) {
      frames.push(stream.subarray(at, at + size));
      for (let next = frames.next(LIMITS); next; next = frames.next(LIMITS)) found.push(next);
    }
    expect(found).toEqual(sent);
  }
});

it.each([-1, 3, 101])("refuses the length %i without waiting for the body", (length) => {
  const frames = new Frames();
  frames.push(Buffer.concat([Buffer.from("Q"), int32(length)]));
  expect(() => frames.next(LIMITS)).toThrow(ProtocolError);
});
