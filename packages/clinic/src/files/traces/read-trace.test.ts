import { formatTrace, roundTrace } from "@playpath/game-core/movement";
import { describe, expect, it } from "vitest";
import { workbook } from "../../testing/workbook";
import { readTrace } from "./read-trace";

const HEADER = "t_ms,x_mm,z_mm,yaw_deg,pitch_deg";
const CLEAN = `${HEADER}\n0,-12,1938,1.5,-5\n33,,,,\n67,14,2001,0,7.2\n`;
const SAMPLES = [
  { tMs: 0, pose: { xMm: -12, zMm: 1938, yawDeg: 1.5, pitchDeg: -5 } },
  { tMs: 33, pose: null },
  { tMs: 67, pose: { xMm: 14, zMm: 2001, yawDeg: 0, pitchDeg: 7.2 } },
];

const eachLine = (edit: (cells: string[]) => string[]) =>
  CLEAN.replace(/.+/g, (line) => edit(line.split(",")).join(","));
const CONTINENTAL = CLEAN.replaceAll(",", ";").replaceAll(".", ",");

it("writes a trace from its first sample, rounded", () => {
  const recorded = SAMPLES.map(({ tMs, pose }) => ({
    tMs: tMs + 5000.25,
    pose: pose && { ...pose, xMm: pose.xMm + 0.3, yawDeg: pose.yawDeg - 0.01 },
  }));
  expect(formatTrace(recorded)).toBe(CLEAN);
  expect(formatTrace(roundTrace(recorded))).toBe(CLEAN);
});

describe("reading a trace", () => {
  it.each(
    Object.entries({
      "nothing odd": CLEAN,
      "a byte-order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "bare carriage returns": CLEAN.replaceAll("\n", "\r"),
      "semicolons and decimal commas": CONTINENTAL,
      "a sep= line": `sep=;\n${CONTINENTAL}`,
      "points between thousands": CONTINENTAL.replace("1938", "1.938"),
      "commas between thousands": CLEAN.replace("1938", '"1,938"'),
      tabs: CLEAN.replaceAll(",", "\t"),
      quotes: eachLine((cells) => cells.map((cell) => `"${cell}"`)),
      padding: eachLine((cells) => cells.map((cell) => ` ${cell} `)),
      "a title, blank lines and empty rows": `Trace, Monday\n\n${CLEAN}\n,,,,\n`,
      "retyped headers": CLEAN.replace(HEADER, "T (ms),X_MM,zMm,Yaw deg,pitch-deg"),
      "other columns in another order": eachLine((cells) => ["note", ...cells.reverse()]),
      "part of a pose": CLEAN.replace("33,,,,", "33,5,,1,"),
      "UTF-16": Buffer.from(`\uFEFF${CLEAN}`, "utf16le"),
      "a title in Windows-1252": Buffer.from(`Séance de Zoé\n${CLEAN}`, "latin1"),
      "a workbook's numbers": workbook([
        {
          name: "A",
          rows: [HEADER.split(","), [0, -12, 1938, 1.5, -5], [33], [67, 14, 2001, 0, 7.2]],
        },
      ]),
    }),
  )("with %s gives the same samples", async (_, file) => {
    expect(await readTrace(Buffer.from(file))).toEqual(SAMPLES);
  });

  it.each([
    ["", 1, "the file is empty"],
    [`${HEADER}\n`, 1, "no samples follow the header"],
    ["0,1,2000,0,0\n", 1, `expected the header ${HEADER}`],
    ["\nt_ms,x_mm,yaw_deg,pitch_deg\n0,1,0,0", 2, "the header has no z_mm column"],
    [`${HEADER},x_mm\n0,1,2,3,4,5`, 1, "the header has more than one x_mm column"],
    [`${CLEAN}\n\n99,1,far,0,0`, 7, 'z_mm "far" is not a number'],
    [`${CLEAN}99,0x10,2000,0,0`, 5, 'x_mm "0x10" is not a number'],
    [`${CLEAN}99,1e999,2000,0,0`, 5, 'x_mm "1e999" is not a number'],
    [`${CLEAN}99,1,2000`, 5, "expected 5 cells but found 3"],
    [`${CLEAN}99,1,2000,1,5,2,5`, 5, "expected 5 cells but found 7"],
    [`${CLEAN},1,2000,0,0`, 5, "t_ms is empty"],
    [`${HEADER}\n0,,,,\n9,1,2000,0,`, 3, "pitch_deg is empty in every row"],
    [`${CLEAN}50,1,2000,0,0`, 5, "t_ms goes backwards, from 67 to 50"],
    [`${HEADER},note\n0,1,2,3,4,"two\nlines"\n9,x,2,3,4,`, 4, 'x_mm "x" is not a number'],
    [`${HEADER}\n0,1,"1,938",0,0`, 2, 'z_mm "1,938" could be 1938 or 1.938'],
  ])("refuses %j at line %i", async (text, line, cause) => {
    await expect(readTrace(Buffer.from(text))).rejects.toThrow(`line ${line}: ${cause}`);
  });

  it("refuses a quotation mark that is left open", async () => {
    const text = `${CLEAN}99,"1,2000,0,0\n120,1,2000,0,0`;
    await expect(readTrace(Buffer.from(text))).rejects.toThrow("Row 5 has a quotation mark");
  });
});
