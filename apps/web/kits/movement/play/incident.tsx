import type { CommonInput } from "@playpath/game-core";
import type { MovementCommand, MovementSettings } from "@playpath/game-core/movement";
import { type ReactNode, useState } from "react";
import { Action } from "@/shared/access/action";
import { Stop } from "@/shared/play/buttons";
import { SetUpPicture } from "../art/set-up-pictures";
import { byAdult, Lead } from "../parts/sheet";
import { useMovementStrings } from "../parts/strings";
import styles from "./notice-page.module.css";

interface NoticePageProps {
  title: string;
  body: string;
  controls: ReactNode;
  /** No tap on it is the learner's switch. */
  forAdult?: true;
  /** More to read. */
  children?: ReactNode;
}

/** A whole page about a fall. Its words scroll if they must, so that its controls never do. */
function NoticePage({ title, body, controls, forAdult, children }: NoticePageProps) {
  return (
    <main data-adults-screen={forAdult} className={`${styles.page} animate-fade-in`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section data-stage aria-label={title} tabIndex={0} className={styles.words}>
        <SetUpPicture scene="sit_and_rest" />
        <div className={styles.lead}>
          <Lead title={title} body={body} />
        </div>
        {children}
      </section>
      <div className={styles.controls}>{controls}</div>
    </main>
  );
}

interface IncidentProps {
  /** False for a report from home, where there is nothing to stop. */
  inGame: boolean;
  send(input: MovementCommand | CommonInput): void;
}

/**
 * The report of a fall, which is saved already. Withdrawing it takes two presses in two places,
 * and the adult's slide where the whole screen is a switch.
 */
export function Incident({ inGame, send }: IncidentProps) {
  const t = useMovementStrings();
  const [withdrawing, setWithdrawing] = useState(false);
  const page = withdrawing ? "withdraw" : "incident";

  const answers = (["fall", "near_fall"] as const).map((concern) => (
    <Action
      key={concern}
      tone="primary"
      className="not-enlarged:text-xl"
      {...byAdult(() => send({ type: "incident", concern }))}
    >
      {t(`space.incident.${concern}`)}
    </Action>
  ));
  // A keyboard and a screen reader need no slide.
  const slideFirst = (
    <span aria-hidden className="in-data-screen-switch:block hidden font-normal text-sm">
      {t("space.withdraw.slide")}
    </span>
  );
  const withdrawal = (
    <Action
      data-needs-slide
      className="col-span-2"
      {...byAdult(() => send({ type: "incident_closed" }))}
    >
      {t("space.withdraw.yes")}
      {slideFirst}
    </Action>
  );
  return (
    <NoticePage
      key={page}
      forAdult
      title={t(`space.${page}.title`)}
      body={t(`space.${page}.body`)}
      controls={
        <>
          {withdrawing ? withdrawal : answers}
          <Action
            data-text-scale={100}
            data-needs-slide={!withdrawing || undefined}
            className="last:col-span-2"
            {...byAdult(() => setWithdrawing(!withdrawing))}
          >
            {t(withdrawing ? "space.withdraw.no" : "space.incident.withdraw")}
            {!withdrawing && slideFirst}
          </Action>
          {inGame && <Stop onActivate={() => send({ type: "stop", reason: "learner_stop" })} />}
        </>
      }
    />
  );
}

interface RestProps {
  settings: MovementSettings;
  /** The way out. */
  way: ReactNode;
  /** Any word on whether the report has been sent. */
  children?: ReactNode;
}

/** After a fall, a near-fall or dizziness, and for as long as that holds the game. */
export function Rest({ settings: { advice }, way, children }: RestProps) {
  const t = useMovementStrings();
  return (
    <NoticePage
      title={t("space.rest.title")}
      body={t("space.rest.body")}
      controls={<div className="col-span-2 grid">{way}</div>}
    >
      {/* For the adult, who must find it at a glance whatever the learner's text size. */}
      <div data-text-scale={100} className="flex flex-col gap-4 sm:text-lg">
        <p className="rounded-base border border-danger bg-danger-soft p-4 font-semibold">
          {t("space.rest.emergency")}
        </p>
        {advice && (
          <section className="rounded-base border bg-card p-4 shadow-soft">
            <h2 className="font-bold">{t("space.rest.clinic")}</h2>
            <p dir="auto" className="whitespace-pre-line">
              {advice}
            </p>
          </section>
        )}
        <p>{t("space.rest.held")}</p>
        <p className="text-muted">{t("space.rest.sending")}</p>
        <div className="flex flex-col items-center gap-4 pb-2">{children}</div>
      </div>
    </NoticePage>
  );
}
