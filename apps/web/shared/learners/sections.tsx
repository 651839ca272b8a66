import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useArrival } from "@/shared/staff-pages/arrival";
import {
  type CALENDAR,
  LEARNER_SECTIONS,
  type LearnerSection,
} from "@/shared/staff-pages/learner-paths";

/** A section is the current one once its top has risen to this share of the window's height. */
const READING_LINE = 0.3;

const elementOf = (section: LearnerSection) => document.getElementById(section);

/** Moves the keyboard, and a screen reader, to a section. */
export const focusSection = (section: LearnerSection) =>
  elementOf(section)?.focus({ preventScroll: true });

function sectionInView(): LearnerSection | undefined {
  const shown = LEARNER_SECTIONS.flatMap((id) => {
    const box = elementOf(id)?.getBoundingClientRect();
    return box?.height ? [{ id, top: box.top }] : [];
  });
  const { scrollY, innerHeight } = window;
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
  // The last sections may be too short to reach the line, so the one that was asked for wins.
  if (atEnd)
    return (
      shown.find(({ id, top }) => top >= 0 && window.location.hash === `#${id}`) ?? shown.at(-1)
    )?.id;
  return (shown.findLast(({ top }) => top <= innerHeight * READING_LINE) ?? shown[0])?.id;
}

function useCurrentSection() {
  const [current, setCurrent] = useState<LearnerSection>();
  const update = useCallback(() => setCurrent(sectionInView()), []);
  useEffect(() => {
    const growth = new ResizeObserver(update);
    growth.observe(document.body);
    window.addEventListener("scroll", update, { passive: true });
    return () => {
      growth.disconnect();
      window.removeEventListener("scroll", update);
    };
  }, [update]);
  return { current, update };
}

/** The body of a learner's page, under a bar of links to its sections. */
export function Sections({ children }: { children: ReactNode }) {
  const t = useTranslations("learners");
  const { current, update } = useCurrentSection();
  useArrival(LEARNER_SECTIONS);
  return (
    <div className="group/sections flex flex-col gap-6">
      <nav
        aria-label={t("onThisPage")}
        className="sticky top-0 z-20 -mx-4 -mt-2 bg-paper px-4 print:hidden"
      >
        <div className="flex overflow-x-auto border-b">
          {LEARNER_SECTIONS.map((id) => (
            <a
              key={id}
              href={`#${id}`}
              aria-current={id === current ? "location" : undefined}
              onClick={(event) => {
                // A plain fragment link adds a history entry that Next's router cannot go back to.
                event.preventDefault();
                window.history.replaceState(null, "", `#${id}`);
                elementOf(id)?.scrollIntoView();
                focusSection(id);
                update();
              }}
              className={clsx(
                "focus-visible:focus-ring-inset flex h-12 items-center rounded-t-md border-transparent border-b-3 justify-center px-1 font-semibold text-muted max-sm:flex-auto max-sm:text-[0.8125rem] transition-colors hover:text-ink aria-[current]:border-primary aria-[current]:text-primary sm:px-4",
                id === "goals" && "group-has-[#goals:empty]/sections:hidden",
                id === "results" && "group-has-[#results:empty]/sections:hidden",
              )}
            >
              {t(`sections.${id}`)}
            </a>
          ))}
        </div>
      </nav>
      {children}
    </div>
  );
}

export function Section({
  id,
  children,
}: {
  id: LearnerSection | typeof CALENDAR;
  children: ReactNode;
}) {
  return (
    <div
      id={id}
      tabIndex={-1}
      className="flex flex-col gap-6 shadow-none outline-none empty:hidden"
    >
      {children}
    </div>
  );
}
