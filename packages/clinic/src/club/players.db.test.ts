import { afterAll, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { openTestWorld } from "../testing";
import { registerPlayer } from "./players";

const { service, close } = await openTestWorld();
afterAll(close);

it("lets an address register a whole school, and no more", async () => {
  const school = service.visitor("school");
  const { newPlayers } = backendOf(school);
  for (let pupil = 0; pupil < 1_000; pupil++) await newPlayers("school");
  await expect(registerPlayer(school, 0)).rejects.toThrow("Too many new players");
  await expect(newPlayers("home")).resolves.toBeUndefined();
});
