import { fold } from "./cells";
import type { RosterField } from "./inputs";

/** Spellings of each column's name. Those of the second list count only where none of the first is found. */
const SPELLINGS: Record<RosterField, readonly [string, string?]> = {
  firstName: [
    `first name, first names, given name, given names, forename, forenames, christian name, fname,
    first, given, nombre de pila, primer nombre, الاسم الأول, الاسم الشخصي, prénom, prénoms,
    vorname, vornamen, primeiro nome, nome próprio, voornaam, voornamen, fornavn, förnamn, etunimi,
    imię, imiona, křestní jméno, prenume, όνομα, שם פרטי, 名, 名字`,
    "preferred name, preferred first name, known as, prénom usuel, rufname, roepnaam",
  ],
  lastName: [
    `last name, last names, surname, family name, lname, last, apellido, apellidos, primer apellido,
    apellido 1, apellido paterno, اسم العائلة, الاسم الأخير, الاسم العائلي, العائلة, اللقب, الكنية,
    النسب, nom de famille, nachname, familienname, sobrenome, último nome, cognome, achternaam,
    familienaam, etternavn, efternavn, efternamn, sukunimi, nazwisko, příjmení, priezvisko,
    nume de familie, soyad, soyadı, επώνυμο, фамилия, прізвище, שם משפחה, 姓, 姓氏, 성`,
    "second name, family, preferred surname, preferred last name, nom d'usage, apelido, apelidos",
  ],
  secondLastName: ["segundo apellido, apellido 2, apellido materno, second surname"],
  fullName: [
    `full name, name, names, name and surname, first and last name, first last name, first name last name, first last,
    name first last, nombre, nombres, nombre completo, nombre y apellido, nombre y apellidos,
    nombres y apellidos, الاسم, اسم, الاسم الكامل, الاسم الثلاثي, الاسم الرباعي, nom, nom complet,
    prénom nom, prénom et nom, vor- und nachname, nome, nome completo, nome e cognome, naam,
    volledige naam, navn, namn, nimi, imię i nazwisko, jméno, jméno a příjmení, meno, nume, ad, adı,
    ad soyad, adı soyadı, имя, ім'я, שם מלא, 이름`,
    `student, pupil, learner, child, patient, client, display name, alumno, alumna, alumno/a,
    estudiante, paciente, الطالب, الطالبة, الطفل, élève, schüler, aluno, alunno, leerling`,
  ],
  lastThenFirst: [
    `last first, last first name, last name first name, name last first, surname forename, surname and name,
    surname first name, apellido y nombre, apellidos y nombre, apellidos y nombres, apellidos nombre,
    nom prénom, nom et prénom, name vorname, nachname vorname, cognome e nome, cognome nome,
    nazwisko i imię, příjmení a jméno, họ và tên, 姓名, 氏名, 성명`,
  ],
  birthDate: [
    `date of birth, birth date, birthday, dob, born, born on, birth, bday, date birth, birth dt,
    fecha de nacimiento, fecha nacimiento, fecha de nac, fecha nac, f nac, f nacimiento,
    f de nacimiento, nacimiento, cumpleaños, تاريخ الميلاد, تاريخ الولادة, الميلاد,
    date de naissance, date naissance, naissance, né le, née le, ddn, geburtsdatum, geburtstag,
    geboren, geboren am, geb datum, data de nascimento, nascimento, data di nascita, data nascita,
    geboortedatum, fødselsdato, födelsedatum, syntymäaika, data urodzenia, datum narození,
    dátum narodenia, data nașterii, doğum tarihi, ημερομηνία γέννησης, дата рождения,
    дата народження, תאריך לידה, ngày sinh, 出生日期, 生日, 生年月日, 생년월일`,
  ],
  language: [
    `language, lang, locale, language code, preferred language, idioma, lengua, اللغة, لغة, langue,
    sprache, língua, lingua, taal, språk, sprog, kieli, język, jazyk, limba, dil, γλώσσα, язык, мова,
    שפה, ngôn ngữ, 语言, 語言, 言語, 언어`,
    `home language, first language, primary language, main language, native language, mother tongue,
    language spoken, spoken language, languages, lengua materna, idioma preferido, اللغة الأم,
    langue maternelle, muttersprache, língua materna, madrelingua, moedertaal, thuistaal`,
  ],
  reference: [
    `reference, ref, reference number, ref number, reference id, record, record number, record id, mrn,
    medical record number, referencia, número de referencia, expediente, número de expediente,
    número expediente, número de historia, nhc, المرجع, الرقم المرجعي, رقم المرجع, رقم الملف, رقم السجل,
    référence, numéro de dossier, aktenzeichen, prontuário, dossiernummer`,
    `id, id number, identifier, external id, local id, upn, nhs number, case number, file number,
    chart number, admission number, roll number, student number, pupil number, learner number,
    patient number, client number, matrícula, identificador, código, رقم الطالب, رقم الهوية, المعرف,
    identifiant, matricule, schülernummer, patientennummer, matricola, leerlingnummer, 学号, 學號,
    学籍番号, 학번`,
  ],
  role: ["role, user role, user type, person type, rol, rolle, ruolo, perfil, الدور"],
  status: [
    "status, enrollment status, enrolment status, statut, الحالة",
    "record status, account status, estado, situação",
  ],
};

/** "Pupil's first name" and "Nombre del alumno" say no more than their other words. */
const WHOSE =
  /\b(student|pupil|learner|child|patient|client)s?\b|\blegal\b|\b(del? )?(alumn[oa]( a)?|estudiante|paciente)\b|\b(de l ?eleve|de l ?enfant|du patient|d[oa] alun[oa]|des (schulers|kindes))\b|الطالبه?|الطفل|المريض/g;

const DATE_PATTERN = /\b(dd?|mm?|yy(yy)?|aa(aa)?)( (dd?|mm?|yy(yy)?|aa(aa)?)){2}\b/;

const wordsOf = (header: string) =>
  fold(header.replace(/(?<=[a-z])(?=[A-Z])/g, " ").replace(/#|\bn°/gi, " number "))
    .replace(/\b(no|nr|num|numero)\b/g, "number")
    .replace(DATE_PATTERN, "");

const joined = (words: string) => words.replaceAll(" ", "");

interface Recognition {
  readonly field: RosterField;
  /** Of two columns that might hold one field, the lower rank is taken. */
  readonly rank: number;
}

const KNOWN = new Map<string, Recognition>(
  Object.entries(SPELLINGS).flatMap(([field, lists]) =>
    lists.flatMap((list = "", rank) =>
      (list.match(/[^,]+/g) ?? []).map(
        (spelling) => [joined(wordsOf(spelling)), { field: field as RosterField, rank }] as const,
      ),
    ),
  ),
);

/** Words that leave a field's meaning alone. They are by field, since a "School name" is no name. */
const QUALIFIERS: readonly (readonly [RosterField, RegExp])[] = [
  ["reference", /\b(school|clinic|case|hospital|record|file|internal|unique|our|code|number)\b/g],
  ["language", /\b(at|home|spoken|used|main|primary|preferred|first|native)\b/g],
  ["firstName", /\b(current|official|registered)\b/g],
  ["lastName", /\b(current|official|registered)\b/g],
  ["birthDate", /\b(full|of)\b/g],
];
const QUALIFIED = 2;

/** Someone or something other than the learner. */
const OTHERS =
  /\b(parent|guardian|carer|caregiver|mother|father|mum|mom|dad|sibling|contact|kin|teacher|therapist|clinician|doctor|gp|staff|class|group|room|padre|madre|tutor|profesora?)s?\b|ولي|المعلم/;

const KEYWORDS: readonly (readonly [RosterField, RegExp])[] = [
  ["lastName", /surname|\b(last|family) name|apellido/],
  [
    "birthDate",
    /birth(?! ?(place|weight|country|name|sex))|\b(dob|d o b|born)\b|nacimiento|ميلاد|date.* naissance|geburtsdat|data.* nasci/,
  ],
  ["language", /\blang(uages?)?\b|tongue|idioma|lengua\b|لغه/],
  [
    "reference",
    /\b(u?id|ref|reference|mrn|urn|identifier)\b|\b(record|case|file|chart|school|clinic|hospital|registration|enroll?ment|student|pupil|learner|child|patient|client) (number|code)\b/,
  ],
];

const readingsOf = (header: string) =>
  [header, header.replace(/[([].*[)\]]/, "")]
    .map(wordsOf)
    .flatMap((words) => [words, words.replace(WHOSE, "")]);

function spelled(header: string): Recognition | undefined {
  const readings = readingsOf(header);
  const exact = readings.map((words) => KNOWN.get(joined(words))).find(Boolean);
  if (exact) return exact;
  const qualified = QUALIFIERS.find(([field, extra]) =>
    readings.some((words) => KNOWN.get(joined(words.replace(extra, "")))?.field === field),
  );
  return qualified && { field: qualified[0], rank: QUALIFIED };
}

/** "Birth date/DOB" says one thing twice. In "School/Name" or "Name/ID" the sides disagree. */
function bySides(header: string): Recognition | undefined {
  const [first, ...others] = header.split("/").map(spelled);
  return others.every((other) => other?.field === first?.field) ? first : undefined;
}

export function recognise(header: string): Recognition | undefined {
  if (header.length > 100) return undefined;
  return spelled(header) ?? (header.includes("/") ? bySides(header) : undefined);
}

/** The fields that a heading hints at, too weakly for its column to be read unasked. */
export function hintsIn(header: string): RosterField[] {
  const words = wordsOf(header).replace(/mother tongue/, "language");
  if (OTHERS.test(words)) return [];
  return KEYWORDS.filter(([, keyword]) => keyword.test(words)).map(([field]) => field);
}

/** A role or a status alone makes no roster. */
export function headerScore(cells: readonly string[]): number {
  const fields = new Set(cells.flatMap((cell) => recognise(cell)?.field ?? []));
  return [...fields].filter((field) => field !== "role" && field !== "status").length;
}

/** Beside "Prénom" or "Vorname", the plain word for a name means the last name. */
export const mayMeanLastName = (header: string) =>
  readingsOf(header).some((words) => /^(nom|name|naam|nume)$/.test(words.trim()));

/** What a heading such as "Born (dd/mm/yyyy)" says of its dates. */
export function orderStatedIn(header: string) {
  const first = DATE_PATTERN.exec(fold(header))?.[0][0];
  if (first === "d") return "day-first";
  return first === "m" ? "month-first" : undefined;
}
