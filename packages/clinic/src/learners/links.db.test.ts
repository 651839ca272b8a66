import { normaliseCode } from "@playpath/game-core";
import { afterAll, describe, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { openService } from "../service";
import { openTestWorld } from "../testing";
import { pairDevice, readLink, replaceLink, revokeLink } from "./links";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();
const pair = (input, address = "home") => pairDevice(world.service.visitor(address), input);

describe("a link", () => {
  it("opens by its code, however that is typed", async () => {
    const { learnerId, link } = await world.enrol(clinician);
    expect(link.code).toMatch(/^[0-9A-Z]{5}-[0-9A-Z]{5}$/);
    const typed = ` ${link.code.toLowerCase().replace("-", " ")} `;
    expect(await pair({ code: typed })).toMatchObject({ learnerId });
    expect(normaliseCode("oOiIl–Ｌ")).toBe("001111");
  });

  it("leaves no token, code or credential in the database", async () => {
    const { link, credential } = await world.enrol(clinician);
    const { db } = backendOf(clinician);
    const stored = JSON.stringify([await db.link.findMany(), await db.device.findMany()]);
    for (const secret of [link.token, normaliseCode(link.code), credential]) {
      expect(stored).not.toContain(secret);
    }
  });

  it("stops working once revoked or replaced, on devices that had it too", async () => {
    const { learnerId, link, credential } = await world.enrol(clinician);
    const next = await replaceLink(clinician, learnerId);
    await expect(pair({ token: link.token })).rejects.toMatchObject({ code: "not_found" });
    await expect(pair({ code: link.code })).rejects.toMatchObject({ code: "not_found" });
    expect((await world.service.device(credential)).kind).toBe("revoked_device");
    expect(await pair({ token: next.token })).toMatchObject({ learnerId });

    await revokeLink(clinician, learnerId);
    expect(await readLink(clinician, learnerId)).toBeNull();
  });

  it("shows as absent under another installation secret", async () => {
    const { learnerId } = await world.enrol(clinician);
    const other = openService({ databaseUrl: world.databaseUrl, secret: "another secret" });
    expect(await readLink(await other.staff(clinician.signInId), learnerId)).toBeNull();
    await other.close();
  });
});

it("throttles an address that guesses codes, but not its QR codes or other addresses", async () => {
  const { learnerId, link } = await world.enrol(clinician);
  const guesses = Array.from({ length: 201 }, () => pair({ code: "WRONG" }, "school"));
  const codes = (await Promise.allSettled(guesses)).map(({ reason }) => reason.code);
  expect(codes.filter((code) => code === "throttled")).toHaveLength(1);

  await expect(pair({ code: link.code }, "school")).rejects.toMatchObject({ code: "throttled" });
  expect(await pair({ token: link.token }, "school")).toMatchObject({ learnerId });
  expect(await pair({ code: link.code }, "home")).toMatchObject({ learnerId });
});
