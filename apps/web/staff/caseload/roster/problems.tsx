import { DEFAULT_LANGUAGE, MAX_LEFT_OUT } from "@playpath/clinic/inputs";
import { Badge, Button, Card, Checkbox } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import { useLanguageName } from "@/shared/content/use-language-name";
import { MoreRows } from "./learner-rows";
import type { Reading } from "./use-roster";

const ROW = "flex flex-wrap items-center gap-x-4 gap-y-1 border-t px-4 py-3 sm:px-6";

function OtherLanguages({ preview: { uninstalled }, choices, choose }: Reading) {
  const t = useTranslations("roster.languages");
  const format = useFormatter();
  const languageName = useLanguageName();
  if (uninstalled.length === 0) return null;
  const languages = format.list(uninstalled.map(languageName));
  return (
    <Card
      title={t("title", { languages, count: uninstalled.length })}
      description={t("description")}
    >
      <Checkbox
        label={t("replace", { language: languageName(choices.language ?? DEFAULT_LANGUAGE) })}
        isSelected={choices.replaceLanguages ?? false}
        onChange={(replaceLanguages) => choose({ replaceLanguages })}
      />
    </Card>
  );
}

function LeaveOut({
  row,
  choices: { leaveOut = [] },
  choose,
}: Omit<Reading, "preview"> & { row: number }) {
  const t = useTranslations("roster.problems");
  return (
    <Button
      size="small"
      variant="quiet"
      aria-label={t("leaveRowOut", { row })}
      isDisabled={leaveOut.length === MAX_LEFT_OUT}
      onPress={() => choose({ leaveOut: [...new Set([...leaveOut, row])] })}
    >
      {t("leaveOut")}
    </Button>
  );
}

export function Problems(reading: Reading) {
  const t = useTranslations("roster");
  const { preview, choices, choose } = reading;
  const { faulty } = preview;
  const leftOut = choices.leaveOut ?? [];
  const leaveOut = (rows: number[]) => choose({ leaveOut: [...new Set([...leftOut, ...rows])] });
  const room = MAX_LEFT_OUT - leftOut.length;
  const canLeaveAll = faulty.count > 1 && faulty.count <= Math.min(room, faulty.shown.length);

  return (
    <>
      <OtherLanguages {...reading} />
      {faulty.count > 0 && (
        <Card
          flush
          title={t("problems.title", { count: faulty.count })}
          description={t("problems.description")}
          actions={
            canLeaveAll && (
              <Button size="small" onPress={() => leaveOut(faulty.shown.map(({ row }) => row))}>
                {t("problems.leaveAllOut")}
              </Button>
            )
          }
        >
          <ul>
            {faulty.shown.map(({ row, learner, problems }) => (
              <li key={row} className={ROW}>
                <Badge tone="danger">{t("row", { row })}</Badge>
                <div className="wrap-anywhere min-w-0 flex-1 basis-56">
                  <bdi className="font-semibold">
                    {`${learner.firstName} ${learner.lastName}`.slice(0, 80)}
                  </bdi>
                  <p className="text-sm">{problems.join(" ")}</p>
                </div>
                <LeaveOut row={row} choices={choices} choose={choose} />
              </li>
            ))}
          </ul>
          <MoreRows rows={faulty} />
        </Card>
      )}
    </>
  );
}

export function Namesakes({ preview: { namesakes }, choices, choose }: Reading) {
  const t = useTranslations("roster");
  if (namesakes.count === 0) return null;
  return (
    <Card
      flush
      title={t("namesakes.title", { count: namesakes.count })}
      description={t("namesakes.description")}
    >
      <ul>
        {namesakes.shown.map(({ row, of, text }) => (
          <li key={row} className={ROW}>
            <Badge tone="attention">{t("row", { row })}</Badge>
            <p className="wrap-anywhere min-w-0 flex-1 basis-56">
              <bdi className="font-semibold">{text}</bdi>
              <span className="block text-muted text-sm">{t("namesakes.of", { row: of })}</span>
            </p>
            <LeaveOut row={row} choices={choices} choose={choose} />
          </li>
        ))}
      </ul>
      <MoreRows rows={namesakes} />
    </Card>
  );
}

export function SkippedRows({ preview: { skipped }, choices, choose }: Reading) {
  const t = useTranslations("roster");
  if (skipped.count === 0) return null;
  const putBack = (row: number) =>
    choose({ leaveOut: choices.leaveOut?.filter((one) => one !== row) });
  return (
    <Card flush title={t("skipped.title", { count: skipped.count })}>
      <ul>
        {skipped.shown.map(({ row, text, why }) => (
          <li key={row} className={ROW}>
            <Badge>{t("row", { row })}</Badge>
            <p className="wrap-anywhere min-w-0 flex-1 basis-56">
              <bdi>{text}</bdi>
              <span className="block text-muted text-sm">{t(`skipped.${why}`)}</span>
            </p>
            {why === "left_out" && (
              <Button
                size="small"
                variant="quiet"
                aria-label={t("skipped.putRowBack", { row })}
                onPress={() => putBack(row)}
              >
                {t("skipped.putBack")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <MoreRows rows={skipped} />
    </Card>
  );
}
