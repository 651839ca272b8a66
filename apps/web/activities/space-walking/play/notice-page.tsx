import type { ReactNode } from "react";
import { SetUpPicture } from "../art/set-up-pictures";
import styles from "./notice-page.module.css";
import { Lead } from "./sheet";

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
export function NoticePage({ title, body, controls, forAdult, children }: NoticePageProps) {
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
