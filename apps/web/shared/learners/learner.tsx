import { findLearners } from "@playpath/clinic/inputs";
import type { AvatarName } from "@playpath/game-core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { LoadedPage } from "@/shared/staff-pages/load-states";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { useSettled } from "@/shared/staff-pages/settled";

export type Learner = Outputs["learners"]["get"];

interface LearnerGateProps {
  learnerId: string;
  children: (learner: Learner) => ReactNode;
}

/** Loads the learner whom an address names. */
export function LearnerGate({ learnerId, children }: LearnerGateProps) {
  const learner = useQuery(useTRPC().learners.get.queryOptions({ learnerId }));
  return <LoadedPage query={learner}>{children}</LoadedPage>;
}

/** A screen that needs the learner whom its address names. */
export const withLearner =
  (Page: ComponentType<{ learner: Learner }>) =>
  ({ learnerId }: { learnerId: string }) => (
    <LearnerGate learnerId={learnerId}>{(learner) => <Page learner={learner} />}</LearnerGate>
  );

export const idsOf = (learners: readonly { id: string }[]) => learners.map(({ id }) => id);

export type Needs = Outputs["learners"]["needs"];
export type Safeguards = Needs["safeguards"];

export const useNeeds = (learnerId: string) =>
  useQuery(useTRPC().learners.needs.queryOptions({ learnerId }));

interface LearnerRowProps {
  learner: { id: string; name: string; avatar: AvatarName };
  end: ReactNode;
  children: ReactNode;
}

export function LearnerRow({ learner, end, children }: LearnerRowProps) {
  return (
    <li className="flex items-start gap-3 border-t px-4 py-3 sm:items-center sm:px-6">
      <Avatar name={learner.avatar} />
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-2">
        <div className="wrap-anywhere min-w-0 flex-1 basis-64">
          <RecordLink href={learnerPath(learner.id)} className="font-semibold hover:underline">
            <bdi>{learner.name}</bdi>
          </RecordLink>
          <div className="text-muted text-sm">{children}</div>
        </div>
        {end}
      </div>
    </li>
  );
}

type Found = Outputs["learners"]["list"][number];

const MOST_RESULTS = 8;

/** The best matches, as a search box lists them. */
export const searchResults = (found: readonly Found[]) =>
  found.slice(0, MOST_RESULTS).map(({ id, name, reference, avatar }) => ({
    value: id,
    label: name,
    hint: reference,
    adornment: <Avatar name={avatar} size={28} />,
  }));

const PAUSE_MS = 150;

/** What was typed as of the last pause, so that a word is one search and one line in the audit log. */
export const useSearchWords = (typed: string) => useSettled(typed, PAUSE_MS);

/** The caseload's best matches. With nothing typed, it asks only if `eagerly`. */
export function useLearnerSearch(typed: string, { eagerly = false } = {}) {
  const q = useSearchWords(typed);
  const { data, error, isPlaceholderData } = useQuery(
    useTRPC().learners.list.queryOptions(
      { q },
      { enabled: eagerly || q !== "", staleTime: 60_000, placeholderData: keepPreviousData },
    ),
  );
  return {
    // The answer may be to an earlier search, and Enter must not pick someone who does not match.
    found: findLearners(data ?? [], typed),
    isAnswered: data !== undefined && !isPlaceholderData && q === typed,
    error,
  };
}
