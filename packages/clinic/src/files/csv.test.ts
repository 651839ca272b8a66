import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { csvFile, csvRow, literal } from "./csv";

const readBack = (text) => Papa.parse(csvRow([text, "end"]), { delimiter: "," }).data[0][0];

describe("a CSV file", () => {
  it("begins with a byte order mark and ends every line with CRLF", () => {
    expect(csvFile(["name", "n"], [["Åse", 1]])).toBe("\uFEFFname,n\r\nÅse,1\r\n");
  });

  it("leaves numbers, truth values and its own dates for the spreadsheet to read", () => {
    const cells = [-1.5, 0, true, null, undefined, literal("2026-01-02"), new Date(0)];
    expect(csvRow(cells)).toBe("-1.5,0,TRUE,,,2026-01-02,1970-01-01T00:00:00.000Z\r\n");
  });

  it("goes with decimal commas when it has semicolons", () => {
    expect(csvRow([0.5, "a;b", "c.d"], ";")).toBe('0,5;"a;b";c.d\r\n');
  });

  it.each([
    ...["=1+1", "+44 20", "-Ann", "@SUM(A1)", " =1", "\t=1", "＝1", "#N/A"],
    ...["00417", "12345678901234567890", "1E5", "3/4", "1-2", "2026-01-02", "10:30", "50%", "(12)"],
    ...["MAR1", "1 May", "Sept-2", "true"],
  ])("keeps %j as text", (text) => expect(readBack(text)).toBe(`'${text}`));

  it.each(["May", "Anne-Marie", "O'Neil", "A-00417", 'say "hi", then\r\nstop', "ليلى", ""])(
    "gives %j back as it was typed",
    (text) => expect(readBack(text)).toBe(text),
  );
});
