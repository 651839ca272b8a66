import type { ReactNode } from "react";
import { SetUpPicture } from "../art/set-up-pictures";
import { Lead } from "./sheet";

interface NoticePageProps {
  title: string;
  body: string;
  controls: ReactNode;
  /** More to read. */
  children?: ReactNode;
}

/** A whole page about a fall. Its words scroll if they must, so that its controls never do. */
export function NoticePage({ title, body, controls, children }: NoticePageProps) {
  return (
    <main className="mx-auto grid h-[calc(100dvh-var(--dwell-rail-height,0px))] max-w-3xl animate-fade-in grid-cols-1 grid-rows-[minmax(0,auto)_auto] content-center gap-x-6 gap-y-4 p-4 [@media(height<32rem)_and_(orientation:landscape)]:max-w-5xl [@media(height<32rem)_and_(orientation:landscape)]:grid-cols-[minmax(0,1fr)_20.5rem] [@media(height<32rem)_and_(orientation:landscape)]:grid-rows-[minmax(0,auto)]">
      <section
        data-stage
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="flex flex-col gap-4 overflow-y-auto overscroll-contain"
      >
        <SetUpPicture
          scene="sit_and_rest"
          className="mx-auto h-[18dvh] shrink-0 max-sm:enlarged:hidden [@media(height<40rem)]:hidden"
        />
        <div className="text-center max-sm:enlarged:[--text-base:1.375rem] max-sm:enlarged:text-base">
          <Lead title={title} body={body} />
        </div>
        {children}
      </section>
      <div className="grid grid-cols-2 gap-6 self-center">{controls}</div>
    </main>
  );
}
