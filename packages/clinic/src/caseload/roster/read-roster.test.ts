import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { encode } from "iconv-lite";
import { describe, expect, it } from "vitest";
import { workbook } from "../../testing/workbook";
import { describeQuestion, readRoster } from "./read-roster";

const CLEAN = readFileSync(new URL("fixtures/clean.csv", import.meta.url), "utf8");
const LEARNERS = [
  ["Amara", "Okafor", "2018-03-14", "en", "00417"],
  ["Søren", "Åberg", "2016-11-02", "en", "00418"],
  ["Lucía", "Peña", "2019-07-25", "es", "00419"],
  ["Yusuf", "Haddad", "2012-01-30", "ar", "00420"],
  ["Maeve", "O'Neill", "2017-05-06", "en", "00421"],
];
const [HEADER, ...LINES] = CLEAN.trim().split("\n");
const BODY = LINES.join("\n");

const read = (file, choices = {}) => readRoster(Buffer.from(file), choices, new Date("2026-06-01"));

async function outcome(file, choices?) {
  const { entries, questions } = await read(file, choices);
  const faults = entries.flatMap(({ row, problems }) =>
    problems.map((one) => `Row ${row}: ${one}`),
  );
  const complaints = [...questions.map(describeQuestion), ...faults];
  return complaints.length > 0
    ? complaints.join("\n")
    : entries.map(({ learner }) => Object.values(learner));
}

const withDates = (spelling) => CLEAN.replace(/(\d\d)(\d\d)-(\d\d)-(\d\d)/g, spelling);
const withBirths = (...dates) =>
  `name;dob\n${dates.map((date, at) => `N${at};${date}`).join("\n")}`;
const birthsOf = async (file, choices?) => (await outcome(file, choices)).map((row) => row[2]);

it.each(
  Object.entries({
    "as it is": CLEAN,
    "with semicolons and CRLF": CLEAN.replaceAll(",", ";").replaceAll("\n", "\r\n"),
    "with tabs and CR": CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r"),
    "with pipes": CLEAN.replaceAll(",", "|"),
    "as a Markdown table": `${HEADER}\n---,---\n${BODY}`
      .replaceAll(",", " | ")
      .replace(/^.+$/gm, "| $& |"),
    "with a sep= line": `sep=;\r\n${CLEAN.replaceAll(",", ";")}`,
    "quoted, with spaces": CLEAN.replace(/[^,\n]+/g, ' "$&" '),
    "in UTF-8 with a mark": `\ufeff${CLEAN}`,
    "in UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
    "in UTF-16 without a mark": Buffer.from(CLEAN, "utf16le"),
    "in big-endian UTF-16": Buffer.from(CLEAN, "utf16le").swap16(),
    "in Windows-1252, with a curly apostrophe": Buffer.from(CLEAN.replace("'", "\x92"), "latin1"),
    "with a terminal's colours": CLEAN.replace("Amara", "\x1b[32mAmara\x1b[0m"),
    "with decomposed accents": CLEAN.normalize("NFD"),
    "under a title": `Oak School; spring, 2026\nName:,Class 3\n\n${CLEAN}`,
    "above footers": `${CLEAN}\nTotal,5\nPage 1 of 1\nPlease shred this list after use`,
    "with its header repeated": CLEAN.replace("Yusuf", `,,,,\n${HEADER}\nYusuf`),
    "with a row twice": `${CLEAN}${LINES[0]}`,
    "with empty columns": CLEAN.replace(/^(\p{L}[^,]*),(.*)$/gmu, ",$1,,$2,,"),
    "with a parent's column": CLEAN.replace(/^(?=.)/gm, "Ann,").replace("Ann", "Parent first name"),
    "with other headings": `Pupil’s FORENAME*,Surname,D.O.B. (yyyy-mm-dd),Home Language,Student No.\n${BODY}`,
    "with headings said twice": `Forename,Surname / family name,Birth date/DOB,Home lang,Case ID\n${BODY}`,
    "with longer headings": `Forename,Surname,DOB,Language at home,Reference code\n${BODY}`,
    "with a school's id": CLEAN.replace("reference", "School ID"),
    "with a clinic's id": CLEAN.replace("reference", "Clinic ID"),
    "with Spanish headings": `Nombre,Apellidos,Fecha de nacimiento,Idioma,Nº de expediente\n${BODY}`,
    "with Arabic headings": `الإسم الاول,اسم العائلة,تاريخ الميلاد,اللغة,رقم الملف\n${BODY}`,
    "with French headings": `Prénom,Nom de l’élève,Né(e) le,Langue,N° de dossier\n${BODY}`,
    "with German headings": `Vorname,Name,Geburtsdatum,Sprache,Schülernummer\n${BODY}`,
    "with Portuguese headings": `Nome,Sobrenome,Data de nascimento,Idioma,Matrícula\n${BODY}`,
    "with Italian headings": `Nome,Cognome,Data di nascita,Lingua,Matricola\n${BODY}`,
    "with Dutch headings": `Voornaam,Achternaam,Geboortedatum,Taal,Leerlingnummer\n${BODY}`,
    "with Polish headings": `Imię,Nazwisko,Data urodzenia,Język,ID\n${BODY}`,
    "with Czech headings": `Jméno,Příjmení,Datum narození,Jazyk,ID\n${BODY}`,
    "with Turkish headings": `Adı,Soyadı,Doğum Tarihi,Dil,ID\n${BODY}`,
    "with Russian headings": `Имя,Фамилия,Дата рождения,Язык,ID\n${BODY}`,
    "with Chinese headings": `名,姓,出生日期,语言,学号\n${BODY}`,
    "with Korean headings": `이름,성,생년월일,언어,학번\n${BODY}`,
    "with one name column": `Name,DOB,lang,ID\n${BODY.replace(/^([^,]+),/gm, "$1 ")}`,
    "with Last, First": `Student,DOB,lang,ID\n${BODY.replace(/^([^,]+),([^,]+)/gm, '"$2, $1"')}`,
    "with language names": CLEAN.replace(",en,", ",English (UK),")
      .replace(",en,", ",INGLÉS,")
      .replace(",en,", ",eng,")
      .replace(",es,", ",Español,")
      .replace(",ar,", ",العربية,"),
    "with day-first dates": withDates("$4/$3/$1$2"),
    "with month-first dates and short years": withDates("$3/$4/$2"),
    "with references kept as text": CLEAN.replace("00417", '="00417"')
      .replace("00418", "'00418")
      .replace("00419", '"=""00419"""'),
  }),
)("reads the roster %s", async (_how, file) => {
  expect(await outcome(file)).toEqual(LEARNERS);
});

describe("an encoding that is not Unicode", () => {
  it.each([
    ["windows-1250", "Jiří;Dvořák", "Zdeněk;Černý"],
    ["gb18030", "小明;王", "丽华;李"],
    ["windows-1252", "Ægir;Ødegård", "Jürgen;Groß"],
    ["windows-1256", "يوسف;حداد", "فاطمة;الخطيب"],
    ["windows-1251", "Иван;Петров", "Анна;Попова"],
  ])("is found to be %s", async (encoding, ...names) => {
    const file = encode(["First name;Last name", ...names].join("\r\n"), encoding);
    expect((await read(file)).encoding).toBe(encoding);
    expect((await outcome(file)).map((row) => row.slice(0, 2).join(";"))).toEqual(names);
  });

  it.each([
    ["macintosh", CLEAN],
    ["ibm850", `${CLEAN}\x1a`],
  ])("is read as %s when that is chosen", async (encoding, text) => {
    expect(await outcome(encode(text, encoding), { encoding })).toEqual(LEARNERS);
  });

  it("shows a name for each letter that depends on it", async () => {
    const text = "name\nAna Díaz\nLucía Peña\nSam Lee";
    expect(await read(encode(text, "macintosh"), { encoding: "macintosh" })).toMatchObject({
      encoding: "macintosh",
      spellings: ["Díaz", "Peña"],
    });
    expect(await read(text)).toMatchObject({ encoding: "utf-8", spellings: [] });
  });
});

describe("a date", () => {
  it.each([
    "14 March 2018",
    "Wednesday, March 14th, 2018",
    "14-Mar-18",
    "14MAR2018",
    "14 de marzo de 2018",
    "١٤ مارس ٢٠١٨",
    "14 آذار 2018",
    "2018/3/14",
    "20180314",
    "14.03.2018",
    "43173",
    "43173.75",
    "2018-03-14T00:00:00.000Z",
    "2018-03-14T00:00:00+02:00",
    "3/14/2018 12:00:00 AM",
    "2018年3月14日",
  ])("can be spelled %s", async (date) => {
    expect(await birthsOf(withBirths(date))).toEqual(["2018-03-14"]);
  });

  it.each([
    "00/00/0000",
    "0000-00-00 00:00:00",
    "0",
    "__/__/____",
    "dd/mm/yyyy",
    "99/99/9999",
    "1900-01-01",
    "1/1/1900 12:00:00 AM",
    "12/30/1899",
    "1/0/1900",
    "00-Jan-00",
    "0001-01-01T00:00:00",
    "1753-01-01",
    "31.12.9999",
  ])("is empty where it is the placeholder %s, which settles no order", async (date) => {
    const file = withBirths(date, "14/03/2018");
    expect(await birthsOf(file)).toEqual([null, "2018-03-14"]);
    expect((await read(file)).undated).toEqual([{ row: 2, text: date }]);
  });

  it("is kept where a placeholder could be a birthday", async () => {
    expect(await birthsOf(withBirths("1970-01-01", "9/9/99", "01/01/00"))).toEqual([
      "1970-01-01",
      "1999-09-09",
      "2000-01-01",
    ]);
  });

  it("with a short year is in the past", async () => {
    expect(await birthsOf(withBirths("20/05/26", "20/06/26", "01/02/48"))).toEqual([
      "2026-05-20",
      "1926-06-20",
      "1948-02-01",
    ]);
  });

  it("gets a question when nothing settles its order", async () => {
    const file = withBirths("05/05/2018", "03/04/2018", "2018-12-25");
    expect(await outcome(file)).toBe(
      "Row 3: The date “03/04/2018” could be 3 April 2018 (day-first) or 4 March 2018 (month-first).",
    );
    expect(await birthsOf(file, { dates: "month-first" })).toEqual([
      "2018-05-05",
      "2018-03-04",
      "2018-12-25",
    ]);
    expect((await birthsOf(file.replace("dob", "Born (dd/mm/yyyy)")))[1]).toBe("2018-04-03");
    expect(await outcome(withDates("$2-$3-$4"))).toMatch(
      /18 March 2014 .* 14 March 2018 \(year-first\)/,
    );
  });

  it("may not contradict its column, or the answer given", async () => {
    expect(await outcome(withBirths("14/03/2018", "03/25/2018"))).toMatch(
      /^Row 3: The date “03\/25\/2018” cannot be read day first, as “14\/03\/2018” in row 2 is/,
    );
    expect(await outcome(withBirths("14/03/2018"), { dates: "month-first" })).toMatch(
      /^Row 2: .* cannot be read month first/,
    );
  });

  it.each([
    ["2018-02-30", "not a date"],
    ["31/04/2018", "not a date"],
    ["2018", "not a date"],
    ["March 2018", "not a date"],
    ["2031-01-01", "in the future"],
    ["1439-06-26", "Gregorian"],
    ["2018-03-13T23:00:00Z", "next day"],
  ])("is refused as %s", async (date, cause) => {
    expect(await outcome(withBirths(date))).toMatch(new RegExp(`^Row 2: .*“${date}”.*${cause}`));
  });
});

it.each([
  ["Mary Jane Watson", "Mary Jane", "Watson"],
  ["Anna van der Berg", "Anna", "van der Berg"],
  ["OKAFOR Amara", "Amara", "OKAFOR"],
  ["AJ Smith, Jr.", "AJ", "Smith Jr."],
  ["Peña García, Lucía", "Lucía", "Peña García"],
  ["عبد الله حداد", "عبد الله", "حداد"],
  ["Page Null", "Page", "Null"],
  ["Amara", "Amara", ""],
])("splits the name %s", async (whole, first, last) => {
  expect((await outcome(`Name\n${whole}`))[0].slice(0, 2)).toEqual([first, last]);
});

it.each([
  [",Lee,2018-01-01,en,1", "first name is missing"],
  ["????,Lee,2018-01-01,en,1", "not a first name"],
  ["Sam,2018-01-01,,en,1", "not a last name"],
  ["Sam,Lee,2018-01-01,English/Spanish,1", "not one language"],
  ["Sam,Lee,2018-01-01,British Sign Language,1", "not one language"],
  ["Sam,Lee,2018-01-01,en,4.17E+11", "shortened by a spreadsheet"],
  ["Sam,#REF!,2018-01-01,en,1", "spreadsheet's error"],
  ["Sam,Lee,2018-01-01,en,00417", "also in row 2"],
  ["Sam,Lee,Jr,2018-01-01,en,1", "no heading"],
  ["Sam;Lee;2018-01-01;en;1", "holds only"],
  ["Class 3B", "holds only"],
  ["Surname,Forename", "Another table"],
])("names the row and the cause for %s, which can be left out", async (line, cause) => {
  expect(await outcome(CLEAN + line)).toMatch(new RegExp(`^Row 7: .*${cause}[^\\n]*$`));
  expect(await outcome(CLEAN + line, { leaveOut: [7] })).toEqual(LEARNERS);
});

it("makes no learner of a header that it does not know, and loses none to a missing one", async () => {
  const columns = ["firstName", "lastName", "birthDate", "language", "reference"];
  const unknown = `a;b;c;d;e\n${BODY.replaceAll(",", ";")}`;
  expect(await outcome(unknown)).toMatch(/^No column is known .* “a”, “b”/);
  expect(await outcome(unknown, { columns })).toEqual(LEARNERS);
  expect(await outcome(BODY, { columns })).toEqual(LEARNERS);
  expect(await outcome("name,dob,born\nSam,,x")).toMatch(/“dob” and “born” seem to hold the same/);
});

it("asks about an unread column that looks like a missing field, unless it is someone else's", async () => {
  const file = (heading) => `First name,${heading}\nSam,7`;
  const unread = [["Sam", "", null, null, null]];
  expect(await outcome(file("Medicaid ID"))).toMatch(/“Medicaid ID” .* may hold record numbers/);
  expect(await outcome(file("Medicaid ID"), { columns: ["firstName", null] })).toEqual(unread);
  for (const heading of ["Teacher ID", "Parent/Guardian surname", "Carer's DOB", "School name"]) {
    expect(await outcome(file(heading))).toEqual(unread);
  }
});

it("takes a plain Name beside first names for last names, unless it holds whole ones", async () => {
  const french = encode(
    "Prénom;Nom;Date de naissance\nZoé;Lefèvre;14/03/2018\nNoé;Brun;15/04/2017",
    "windows-1252",
  );
  expect((await outcome(french))[0]).toEqual(["Zoé", "Lefèvre", "2018-03-14", null, null]);
  for (const file of ["First name,Name\nSam,Sam Reed", "Known as,Name\nSam,Samuel Reed"]) {
    expect(await outcome(file)).toMatch(/seem to hold the same thing/);
  }
});

it("keeps and points out rows that share only a name", async () => {
  const file =
    "Name,Class,DOB\nSam Reed,2A\nSam Reed,4C\nIda Moss,2A,2018-01-01\nIda Moss,2A,2019-01-01";
  expect(await outcome(file)).toHaveLength(4);
  expect((await read(file)).namesakes).toEqual([{ row: 3, of: 2, text: "Sam Reed" }]);
});

it("finds no name in a cell that shows nothing", async () => {
  expect(await outcome("First name,Last name\n\u3164,Reed")).toMatch(/first name is missing/);
});

describe("a list of everyone", () => {
  const sifted = async (file, choices?) => {
    const { entries, skipped, questions } = await read(file, choices);
    expect([...questions, ...entries.flatMap(({ problems }) => problems)]).toEqual([]);
    return [entries.map(({ learner }) => learner.firstName), skipped.map(({ text }) => text)];
  };

  it("from OneRoster gives its present students, whether or not they may sign in", async () => {
    const file = `sourcedId,status,enabledUser,role,givenName,familyName,identifier
      a,,true,student,Sam,Born,1
      b,,true,teacher,Tina,Moss,2
      c,tobedeleted,false,student,Olaf,Gone,3
      d,active,false,student,Ida,Moss,4
      e,inactive,true,student,Eli,Gone,5
      f,,true,ext:librarian,Lee,Page,6`;
    expect(await sifted(file)).toEqual([
      ["Sam", "Ida"],
      [
        "Tina Moss (teacher)",
        "Olaf Gone (tobedeleted)",
        "Eli Gone (inactive)",
        "Lee Page (ext:librarian)",
      ],
    ]);
  });

  it("from OneRoster 1.2, which has no roles, gets a question", async () => {
    const file = "sourcedId,status,enabledUser,givenName,identifier\na,,true,Tina,1";
    expect(await outcome(file)).toMatch(/no role column/);
  });

  it("from elsewhere is sifted too, unless those columns are left unread", async () => {
    const file =
      "Name,User type,Status\nSam,Pupil,On roll\nKim,,On roll\nTia,Student teacher,\nBo,Pupil,Withdrawn";
    expect(await sifted(file)).toEqual([
      ["Sam", "Kim"],
      ["Tia (Student teacher)", "Bo (Withdrawn)"],
    ]);
    expect((await sifted(file, { columns: ["fullName", null, null] }))[0]).toHaveLength(4);
  });

  it("loses only known staff where no role is a learner's", async () => {
    expect(await sifted("Name,Role\nSam,Narrator\nTina,aide")).toEqual([["Sam"], ["Tina (aide)"]]);
  });
});

describe("a workbook", () => {
  const serial = (date, zero) => (Date.parse(date) - Date.parse(zero)) / 86_400_000;
  const rowsFrom = (zero) => [
    HEADER.split(","),
    ...LEARNERS.map(([first, last, born, language, reference], at) => [
      first,
      last,
      at === 0
        ? serial(born, zero)
        : { value: serial(born, zero), format: "[$-409]d\\-mmm\\-yy;@" },
      language,
      { value: Number(reference), format: "00000" },
    ]),
  ];
  const roster = { name: "Class 3", rows: rowsFrom("1899-12-30") };
  const referenceIn = async (cell) =>
    outcome(
      workbook([
        {
          name: "A",
          rows: [
            ["name", "id"],
            ["Sam", cell],
          ],
        },
      ]),
    );

  it("gives its dates in either system, and the zeros that its formats show", async () => {
    expect(await outcome(workbook([roster]))).toEqual(LEARNERS);
    expect(
      await outcome(workbook([{ name: "Mac", rows: rowsFrom("1904-01-01") }], { date1904: true })),
    ).toEqual(LEARNERS);
    expect((await referenceIn({ value: 417, format: '"ID"000\\-00' }))[0][4]).toBe("ID004-17");
    expect((await referenceIn({ value: 123456, format: "0000" }))[0][4]).toBe("123456");
  });

  it("does not pass off a lost value as an empty or a rounded one", async () => {
    expect(await referenceIn({ xml: "<c><f>A1</f></c>" })).toMatch(/spreadsheet's error/);
    expect(await referenceIn(1234567890123450000)).toMatch(/shortened/);
  });

  it("is read from the one visible sheet that is a roster, or asks which", async () => {
    const others = [
      { name: "Notes", rows: [["Read me"]] },
      { ...roster, name: "Old", state: "hidden" },
    ];
    expect(await outcome(workbook([...others, roster]))).toEqual(LEARNERS);
    const two = workbook([{ name: "Class 2", rows: [["name"], ["Sam"]] }, roster]);
    expect(await outcome(two)).toMatch(/Several sheets .* “Class 2”, “Class 3”/);
    expect(await outcome(two, { sheet: "class 3" })).toEqual(LEARNERS);
  });
});

it.each(
  Object.entries({
    "is empty": " \n,,\n",
    "no learners": HEADER,
    "Row 7 has a quotation mark": `${CLEAN}"Sam,Lee\nKim,Lee`,
    "save it as .xlsx": Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1),
    "web page": "<html><table>",
    "not an .xlsx workbook": zipSync({ "content.xml": new Uint8Array(1) }),
    "cut short": workbook([]).subarray(0, 200),
    "workbook is damaged": workbook([{ name: "A", rows: [[{ xml: '<c t="s"><v>9</v></c>' }]] }]),
    "at most 5 MB": "x".repeat(5e6 + 1),
    "at most 20,000 rows": `name\n${"Sam\n".repeat(20_001)}`,
    "more than 1,000 columns": `name${",x".repeat(1000)}`,
  }),
)("refuses a file with the cause: %s", async (cause, file) => {
  await expect(read(file)).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringContaining(cause),
  });
});
