import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { workbook, workbookParts } from "../../testing/workbook";
import { readWorkbook } from "./workbook";

const cellsOf = async (cells, options?) =>
  (await readWorkbook(workbook([{ name: "A", rows: [cells] }], options), 10)).sheets[0].rows[0]
    .cells;

const withSheet = (rows) =>
  zipSync({
    ...workbookParts([{ name: "A", rows: [] }]),
    "xl/worksheets/0.xml": Buffer.from(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });

it("gives each cell as the text that it stands for", async () => {
  const shown = [
    [{ value: 123, format: "00000" }, "00123"],
    [{ value: 417, format: '"ID"000\\-00' }, "ID004-17"],
    [{ value: 1234, format: "#,##0" }, "1234"],
    [{ value: 1938, format: "0.00" }, "1938"],
    [{ value: 1.25, format: "0" }, "1.25"],
    [123456789012345, "123456789012345"],
    [1234567890123450000, "1.23456789012345E+18"],
    [{ value: 43173.75, format: "dd/mm/yy hh:mm" }, "2018-03-14"],
    [{ xml: '<c t="d"><v>2018-03-14T00:00:00</v></c>' }, "43173"],
    [{ xml: "<c><f>A1+1</f><v>124</v></c>" }, "124"],
    [{ xml: '<c t="str"><f>B1</f><v>Zoé</v></c>' }, "Zoé"],
    [{ xml: '<c t="str"><f>""</f><v></v></c>' }, ""],
    [{ xml: "<c><f>A1</f><v/></c>" }, "#FORMULA!"],
    [{ xml: '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>' }, "#DIV/0!"],
    [{ xml: '<c t="b"><v>1</v></c>' }, "TRUE"],
    [{ xml: '<c t="inlineStr"><is><r><t>Ji</t></r><r><t>ří</t></r></is></c>' }, "Jiří"],
    [{ xml: '<c t="inlineStr"><is><t>山田</t><rPh><t>ヤマダ</t></rPh></is></c>' }, "山田"],
  ];
  expect(await cellsOf(shown.map(([cell]) => cell))).toEqual(shown.map(([, text]) => text));
});

it("counts days from 1904 where the workbook does", async () => {
  const date = { value: 41711, format: "m/d/yy" };
  expect(await cellsOf([date], { date1904: true })).toEqual(["2018-03-14"]);
});

it("passes over a row far down that is only formatted, and refuses one that is filled", async () => {
  const far = (cell) => withSheet(`<row><c><v>1</v></c></row><row r="1000000">${cell}</row>`);
  expect((await readWorkbook(far('<c r="A1000000" s="0"/>'), 10)).sheets[0].rows).toHaveLength(1);
  await expect(readWorkbook(far('<c r="ALL1000000"><v>1</v></c>'), 10)).rejects.toThrow(
    "Row 1,000,000 of the sheet “A” is filled",
  );
});

it("refuses too many sheets, and too long a cell", async () => {
  const sheets = Array.from({ length: 101 }, (_, at) => ({ name: `S${at}`, rows: [] }));
  await expect(readWorkbook(workbook(sheets), 10)).rejects.toThrow("more than 100 sheets");
  await expect(cellsOf(["x".repeat(50_001)])).rejects.toThrow("50,000 characters in a cell");
});
