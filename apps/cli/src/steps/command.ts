import { readFile } from "node:fs/promises";
import { readTrace } from "@playpath/clinic";
import {
  completedMovements,
  DEFAULT_REACH,
  REACH_LIMITS,
  type Reach,
  thresholdsOf,
} from "@playpath/game-core/movement";
import { Command, Option } from "commander";
import { CommandError } from "../base/errors";
import { printJsonLines, wholeNumber } from "../base/terminal";

const UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder; give a CSV file",
  EACCES: "you do not have permission to read it",
};

const readTraceFile = (path: string) =>
  readFile(path)
    .then(readTrace)
    .catch(({ code = "", message }: NodeJS.ErrnoException) => {
      throw new CommandError(`${path}: ${UNREADABLE[code] ?? message}`);
    });

type Flags = Pick<Reach, "stepMm" | "sideTurnDeg" | "verticalTurnDeg"> & { backMm?: number };

const BACK_SHARE = DEFAULT_REACH.backMm / DEFAULT_REACH.stepMm;

function threshold(setting: keyof Flags, flag: string, description: string): Option {
  const option = new Option(flag, description).argParser(wholeNumber(REACH_LIMITS[setting]));
  return setting === "backMm" ? option : option.default(DEFAULT_REACH[setting]);
}

export function stepsCommand(): Command {
  const back = `it is back within this of the centre (default: ${BACK_SHARE * 100}% of --step-mm)`;
  return new Command("steps")
    .description("print the steps and head turns that a pose trace completes, as JSON Lines")
    .argument("<trace.csv>", "a table of t_ms, x_mm, z_mm, yaw_deg and pitch_deg")
    .addOption(threshold("stepMm", "--step-mm <n>", "a step is out at this shift of the head"))
    .addOption(threshold("backMm", "--back-mm <n>", back))
    .addOption(threshold("sideTurnDeg", "--side-turn-deg <n>", "a turn to the left or right"))
    .addOption(threshold("verticalTurnDeg", "--vertical-turn-deg <n>", "a turn up or down"))
    .action(async (path: string, flags: Flags) => {
      const { stepMm, backMm = Math.round(stepMm * BACK_SHARE) } = flags;
      if (backMm >= stepMm) {
        throw new CommandError(`--back-mm (${backMm}) must be less than --step-mm (${stepMm})`);
      }
      const thresholds = thresholdsOf({ ...DEFAULT_REACH, ...flags, backMm });
      const movements = completedMovements(await readTraceFile(path), { thresholds });
      await printJsonLines(
        movements.map(({ tMs, kind, direction }) => ({ t_ms: Math.round(tMs), kind, direction })),
      );
    });
}
