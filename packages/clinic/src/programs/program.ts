import { describeProblem } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../access/actor";
import { readRecord } from "../access/learner-scope";
import { isPilot } from "../content/sign-offs";
import { contractOf } from "./activities";
import { describeAssignment, loadProgram } from "./loading";

export const readProgram = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "program.read", async (tx, learner) => {
    const program = [];
    const { assignments } = await loadProgram(tx, actor, learner);
    for (const { row, releases, problems, heldBy } of assignments) {
      const played = { contract: contractOf(row), releases: releases ?? [] };
      program.push({
        ...describeAssignment(row),
        paused: row.paused,
        heldBy,
        pilot: await isPilot(tx, actor, played, backendOf(actor).now()),
        pilotAcknowledged: row.pilotAcknowledgedAt !== null,
        topLevel: played.contract.rules.topLevel(row.settings),
        problems: problems.map(describeProblem),
      });
    }
    return program;
  });
