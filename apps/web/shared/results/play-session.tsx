// The parts that every activity's view of one play session is put together from.
import { Badge, Card, EmptyCard } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { type LucideIcon, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import type { ResultPoint } from "./results";

export interface PlaySessionResults<Settings = object, One = ResultPoint, Own = unknown>
  extends Omit<Outputs["results"]["playSession"], "settings" | "points" | "own"> {
  settings: Settings;
  points: readonly Omit<One, "changes">[];
  own: Own;
}

export interface PlaySessionProps {
  learnerId: string;
  playSessionId: string;
}

/** A view of these cards. It reads one play session, and keeps it fresh while it is being played. */
export const playSessionView = <Results extends object>(
  ...cards: ((results: Results) => ReactNode)[]
) =>
  function PlaySessionView({ learnerId, playSessionId }: PlaySessionProps) {
    const query = useQuery(useTRPC().results.playSession.queryOptions({ playSessionId }));
    useRefreshDuringPlay(query.refetch, learnerId);
    return (
      <Loaded query={query}>
        {(results: object) =>
          cards.map((Part, index) => <Part key={index} {...(results as Results)} />)
        }
      </Loaded>
    );
  };

/** A play session's figures, side by side where there is room. */
export const Tiles = ({ children }: { children: ReactNode }) => (
  <div className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">
    {children}
  </div>
);

export const Tile = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="space-y-2 rounded-base bg-paper p-4">
    <h3 className="font-bold empty:hidden">{title}</h3>
    {children}
  </div>
);

interface TimelineProps {
  title: string;
  description: string;
  /** Stands in its place when it has no rows. */
  empty?: { icon: LucideIcon; title: string; body: string };
  children: readonly ReactNode[];
}

/** What happened in a play session, in order. Its children are list items. */
export function Timeline({ title, description, empty, children }: TimelineProps) {
  if (empty && children.length === 0) return <EmptyCard {...empty}>{empty.body}</EmptyCard>;
  return (
    <Card flush title={title} description={description}>
      <ol className="@container">{children}</ol>
    </Card>
  );
}

/** Among the answers, a change to the conditions that they were given under. */
export const ChangeRow = ({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) => (
  <li className="flex items-center gap-2 border-t bg-info-soft px-4 py-2 text-info text-sm sm:px-6">
    <Icon size={18} className="shrink-0" />
    {children}
  </li>
);

export function TakenBack({ outcome }: { outcome: string }) {
  const t = useTranslations("trials");
  return (
    <>
      <s className="text-muted">{outcome}</s>
      <Badge icon={Undo2}>{t("corrected")}</Badge>
    </>
  );
}
