import { expect, it } from "vitest";
import { backendOf } from "../access/actor";
import { openService } from "../service";
import { registerPlayer } from "./players";

it("lets an address register a whole school, and no more", async () => {
  // The refusal comes before the database is opened.
  const school = openService({ databaseUrl: "postgres://", secret: "a test" }).visitor("school");
  const { newPlayers } = backendOf(school);
  for (let pupil = 0; pupil < 1_000; pupil++) await newPlayers("school");
  await expect(registerPlayer(school, 0)).rejects.toThrow("Too many new players");
  await expect(newPlayers("home")).resolves.toBeUndefined();
});
