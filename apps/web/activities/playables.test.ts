import { expect, test } from "vitest";
import { ACTIVITIES } from "./playables";

test.each(Object.entries(ACTIVITIES))(
  "%s is listed with the hazard of its rules",
  async (_, listed) => {
    const { rules, openReport, Held } = await listed.load();
    expect(listed.hazard).toBe(rules.hazard);
    // Without these, a held game would still offer Start, and no fall could be reported from home.
    if (rules.hazard) expect([Held, listed.heldCaption]).not.toContain(undefined);
    expect(openReport !== undefined).toBe(rules.hazard === "fall");
  },
);
