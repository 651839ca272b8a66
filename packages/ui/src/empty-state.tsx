import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

import { Card } from "./card";

interface EmptyStateProps {
  icon: LucideIcon;
  title: ReactNode;
  headingLevel?: 1 | 2 | 3;
  action?: ReactNode;
  /** What to do next. */
  children: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  headingLevel = 2,
  action,
  children,
}: EmptyStateProps) {
  const Heading = `h${headingLevel}` as const;
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-8 text-center">
      <span className="mb-4 grid size-14 place-items-center rounded-full bg-primary-soft text-primary">
        <Icon size={26} strokeWidth={1.75} />
      </span>
      <Heading className="wrap-anywhere font-bold text-lg">{title}</Heading>
      <p className="wrap-anywhere mt-1 text-pretty text-muted">{children}</p>
      {action && <div className="mt-6 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

/** An empty state that is all that its page, or its part of the page, has to show. */
export const EmptyCard = (props: EmptyStateProps) => (
  <Card>
    <EmptyState {...props} />
  </Card>
);
