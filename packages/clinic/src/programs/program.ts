import { describeProblem } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../access/actor";
import { readRecord } from "../access/learner-scope";
import { isPilot } from "../content/sign-offs";
import { contractOf } from "./activities";
import { describeAssignment, loadProgram } from "./loading";

export const readProgram = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "program.read", async (tx, learner) => {
    const program = [];
    for (const { row, releases, problems } of (await loadProgram(tx, actor, learner)).assignments) {
      program.push({
        ...describeAssignment(row),
        paused: row.paused,
        pilot: await isPilot(tx, actor, releases ?? [], backendOf(actor).now()),
        pilotAcknowledged: row.pilotAcknowledgedAt !== null,
        topLevel: contractOf(row).rules.topLevel(row.settings),
        problems: problems.map(describeProblem),
      });
    }
    return program;
  });
