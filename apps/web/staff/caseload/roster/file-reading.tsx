import {
  DEFAULT_LANGUAGE,
  ENCODINGS,
  ROSTER_FIELDS,
  type RosterField,
} from "@playpath/clinic/inputs";
import { Button, Card, Disclosure, Notice, RadioGroup, Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useLanguageName } from "@/shared/content/library";
import { useClinicTime } from "@/shared/staff-pages/profile";
import type { Reading } from "./use-roster";

const NOT_READ = "none";

/** Answers about one table mean nothing for another. */
const AFRESH = { headerRow: undefined, columns: undefined, dates: undefined, leaveOut: undefined };

/** Questions stay on the screen once asked, so that an answer can be changed. */
function Questions({ preview, choices, choose }: Reading) {
  const t = useTranslations("roster");
  const [asked] = useState(preview.questions);
  const sheets = asked.find((one) => one.about === "sheet")?.sheets;
  const { cause, canStand } = preview.questions.find((one) => one.about === "columns") ?? {};
  const keepColumns = () => choose({ columns: preview.columns.map(({ field }) => field) });
  return (
    <>
      {sheets && (
        <RadioGroup
          label={t("reading.whichSheet")}
          value={choices.sheet ?? null}
          onChange={(sheet) => choose({ ...AFRESH, sheet })}
          options={sheets.map((value) => ({ value, label: value }))}
        />
      )}
      {cause && (
        <Notice
          tone="attention"
          title={t("status.columns")}
          button={canStand && { label: t("reading.keepColumns"), onPress: keepColumns }}
        >
          {cause}
        </Notice>
      )}
    </>
  );
}

function EncodingSelect({ preview, choices, choose }: Reading) {
  const t = useTranslations("roster");
  return (
    <Select
      label={t("reading.encoding")}
      hint={t("reading.encodingHint")}
      value={choices.encoding ?? preview.encoding}
      onChange={(encoding) => choose({ encoding })}
      options={ENCODINGS.map((value) => ({ value, label: t(`encodings.${value}`) }))}
    />
  );
}

/** Shows what the encoding has made of the names, beside the means to correct it. */
function Spellings(reading: Reading) {
  const t = useTranslations("roster.reading");
  const { preview, choices, choose } = reading;
  return (
    <Notice tone={choices.encoding ? "info" : "attention"} title={t("spellings")}>
      <ul className="wrap-anywhere mb-3 flex flex-wrap gap-x-4 font-semibold text-lg">
        {preview.spellings.map((word) => (
          <li key={word}>
            <bdi>{word}</bdi>
          </li>
        ))}
      </ul>
      <div className="max-w-sm">
        <EncodingSelect {...reading} />
      </div>
      {!choices.encoding && (
        <Button
          size="small"
          className="mt-3"
          onPress={() => choose({ encoding: preview.encoding ?? undefined })}
        >
          {t("spelledRight")}
        </Button>
      )}
    </Notice>
  );
}

function Columns({ preview: { columns }, choices, choose }: Reading) {
  const t = useTranslations("roster");
  const fields = choices.columns ?? columns.map(({ field }) => field);
  const options = [NOT_READ, ...ROSTER_FIELDS] as const;
  /** A field moves to the column that it is chosen for. */
  const give = (index: number, given: RosterField | null) =>
    choose({
      columns: columns.map((_, at) =>
        at === index ? given : fields[at] === given ? null : (fields[at] ?? null),
      ),
    });
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(10.5rem,100%),1fr))] gap-4">
      {columns.map(
        ({ letter, heading, example }, index) =>
          (heading || example) && (
            <Select
              key={letter}
              className="wrap-anywhere min-w-0"
              label={heading || t("reading.column", { letter })}
              hint={example || t("reading.emptyColumn")}
              value={fields[index] ?? NOT_READ}
              onChange={(field) => give(index, field === NOT_READ ? null : field)}
              options={options.map((value) => ({ value, label: t(`fields.${value}`) }))}
            />
          ),
      )}
    </div>
  );
}

function Settings({ withEncoding, ...reading }: Reading & { withEncoding: boolean }) {
  const { preview, choices, choose } = reading;
  const t = useTranslations("roster");
  const languageName = useLanguageName();
  return (
    <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3 [&>*]:min-w-0">
      <Select
        label={t("reading.headerRow")}
        value={choices.headerRow ?? preview.headerRow}
        onChange={(headerRow) => choose({ headerRow, columns: undefined })}
        options={[
          { value: 0, label: t("reading.noHeader") },
          ...preview.firstRows.map(({ row, text }) => ({
            value: row,
            label: t("row", { row }),
            hint: text,
          })),
        ]}
      />
      {preview.sheets.length > 1 && (
        <Select
          label={t("reading.sheet")}
          value={choices.sheet ?? preview.sheet}
          onChange={(sheet) => choose({ ...AFRESH, sheet })}
          options={preview.sheets.map((value) => ({ value, label: value }))}
        />
      )}
      {withEncoding && <EncodingSelect {...reading} />}
      <Select
        label={t("reading.language")}
        value={choices.language ?? DEFAULT_LANGUAGE}
        onChange={(language) => choose({ language })}
        options={preview.languages.map((value) => ({ value, label: languageName(value) }))}
      />
    </div>
  );
}

export function FileReading({
  name,
  onBack,
  ...reading
}: Reading & { name: string | null; onBack: () => void }) {
  const t = useTranslations("roster");
  const { encoding, sheet, headerRow, dateOrder, undated, questions } = reading.preview;
  // Settled by the first reading, so that the choice stays where it is while others are tried.
  const [hasSpellings] = useState(reading.preview.spellings.length > 0);
  const facts = [
    sheet && t("reading.sheetNamed", { sheet }),
    name && encoding && t(`encodings.${encoding}`),
    t("reading.headingsIn", { row: headerRow }),
    dateOrder && t(`reading.${dateOrder}`),
    undated.shown[0] &&
      t("reading.placeholders", { count: undated.count, example: undated.shown[0].text }),
  ];
  return (
    <Card
      title={name ?? t("reading.pasted")}
      description={facts.filter(Boolean).join(" · ")}
      actions={
        <Button size="small" onPress={onBack}>
          {t(name ? "reading.another" : "reading.edit")}
        </Button>
      }
    >
      <div className="flex flex-col gap-4">
        {hasSpellings && <Spellings {...reading} />}
        <Questions {...reading} />
        <Columns {...reading} />
        <Disclosure
          title={t("reading.settings")}
          defaultExpanded={questions.some(({ about }) => about === "columns")}
        >
          <Settings {...reading} withEncoding={Boolean(name && encoding) && !hasSpellings} />
        </Disclosure>
      </div>
    </Card>
  );
}

export function DateQuestion({ preview: { dateQuestion }, choices, choose }: Reading) {
  const t = useTranslations("roster.dates");
  const clinic = useClinicTime();
  if (!dateQuestion) return null;
  const { row, value, readings } = dateQuestion;
  return (
    <Card title={t("title")} description={t("description")}>
      <RadioGroup
        label={t("question", { row, value })}
        value={choices.dates ?? null}
        onChange={(dates) => choose({ dates })}
        options={readings.map(({ order, date }) => ({
          value: order,
          label: clinic.date(date, "long"),
          hint: t(order),
        }))}
      />
    </Card>
  );
}
