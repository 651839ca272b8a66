import type { ReviewSubject } from "@playpath/clinic/inputs";
import type { OpenRelease } from "@playpath/game-core";
import { Card, Cell, HeaderCell, Table, TableHead, Tabs } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { contentFileUrl } from "@/shared/content/file-url";
import { Picture, useLanguageName } from "@/shared/content/library";
import { shortChecksum } from "@/shared/plans/review-words";
import { picturesOf, placeName, recordingOf, settingsOf, stringsOf } from "../releases/differences";
import { DifferencesView, Recording } from "../releases/differences-view";
import { SignOffList } from "../releases/sign-off-list";
import { Player } from "./player";

interface MaterialProps {
  subject: ReviewSubject;
  reviewed: Outputs["reviews"]["subject"];
}

/** The chosen tab stays from one subject to the next, since a reviewer looks for the same thing. */
export function Material({ subject, reviewed }: MaterialProps) {
  const t = useTranslations("reviews.material");
  const [chosen, setChosen] = useState("play");
  const { release, earlier, english, languages, signOffs } = reviewed;
  const concept = release?.kind === "concept" && release;

  const tabs = Object.entries({
    play: <Player subject={subject} release={release} languages={languages} />,
    pictures: concept && <Pictures release={concept} />,
    words: release && <Words release={release} english={english} />,
    settings: concept && <Settings release={concept} />,
    changes: release && earlier && (
      <>
        <p className="mb-4 text-muted text-sm">
          {t("since", { checksum: shortChecksum(earlier.checksum) })}
        </p>
        <DifferencesView before={earlier} after={release} />
      </>
    ),
    signOffs: <SignOffList signOffs={signOffs} />,
  }).flatMap(([id, content]) => (content ? { id, content, label: t(`tabs.${id as "play"}`) } : []));

  return (
    <Card className="pt-2!">
      <Tabs
        label={t("label")}
        tabs={tabs}
        selectedKey={tabs.some(({ id }) => id === chosen) ? chosen : "play"}
        onSelectionChange={(key) => setChosen(String(key))}
      />
    </Card>
  );
}

function Pictures({ release }: { release: OpenRelease }) {
  const t = useTranslations("reviews.material");
  return (
    <>
      <p className="mb-3 text-muted text-sm">{t("picturesLead")}</p>
      <ul className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {[...picturesOf(release)].map(([name, sha256]) => (
          <li key={name}>
            <a
              href={contentFileUrl(sha256)}
              target="_blank"
              rel="noreferrer"
              className="wrap-anywhere block rounded-md text-muted text-xs"
            >
              <Picture sha256={sha256} className="mb-1 w-full border bg-card" />
              {name}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Every string, with each language side by side. */
function Words({ release, english }: { release: OpenRelease; english: OpenRelease | null }) {
  const t = useTranslations("reviews.material");
  const languageName = useLanguageName();
  const columns = [...(english ? stringsOf(english) : []), ...stringsOf(release)].toSorted(
    ([a], [b]) => Number(b === "en") - Number(a === "en"),
  );
  const keys = [...new Set(columns.flatMap(([, strings]) => [...strings.keys()]))];
  return (
    <Table label={t("tabs.words")} className="-mx-4 max-h-[32rem] text-sm sm:-mx-6">
      <TableHead
        className="sticky top-0 bg-card"
        columns={[t("key"), ...columns.map(([language]) => languageName(language))]}
      />
      <tbody>
        {keys.map((key) => (
          <tr key={key} className="align-top">
            <HeaderCell
              scope="row"
              className="wrap-anywhere w-40 min-w-32 font-normal! text-muted text-xs"
            >
              {placeName(key.split("."))}
            </HeaderCell>
            {columns.map(([language, strings]) => {
              const recording = recordingOf(release, language, key);
              return (
                <Cell key={language} className="min-w-36">
                  {strings.has(key) ? (
                    <p lang={language} dir="auto">
                      {strings.get(key)}
                    </p>
                  ) : (
                    <p className="text-danger">{t("missing")}</p>
                  )}
                  {recording && (
                    <Recording
                      sha256={recording}
                      label={`${languageName(language)}: ${strings.get(key)}`}
                    />
                  )}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Settings({ release }: { release: OpenRelease }) {
  const t = useTranslations("reviews.material");
  return (
    <Table label={t("tabs.settings")} className="-mx-4 max-h-[32rem] text-sm sm:-mx-6">
      <tbody>
        {[...settingsOf(release)].map(([name, value]) => (
          <tr key={name} className="wrap-anywhere align-top">
            <HeaderCell scope="row" className="w-1/2 font-normal! text-muted">
              {name}
            </HeaderCell>
            <Cell>{value}</Cell>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
