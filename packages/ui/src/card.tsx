import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";

interface CardProps {
  /** With a title the card is a named section of the page. */
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  headingLevel?: 2 | 3;
  /** Lets a table or a list run to the card's edges. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Card({
  title,
  description,
  actions,
  headingLevel = 2,
  flush,
  className,
  children,
}: CardProps) {
  const titleId = useId();
  const Heading = `h${headingLevel}` as const;
  return (
    <section
      aria-labelledby={title ? titleId : undefined}
      className={clsx(
        "min-w-0 rounded-base border bg-card shadow-soft",
        flush ? "overflow-clip" : "p-4 sm:p-6",
        className,
      )}
    >
      {title && (
        <div
          className={clsx(
            "flex flex-wrap items-start justify-between gap-x-4 gap-y-2 not-last:pb-4",
            flush && "p-4 sm:px-6 sm:pt-6",
          )}
        >
          <div className="min-w-0 flex-1 basis-40">
            <Heading id={titleId} className="wrap-anywhere font-bold text-lg">
              {title}
            </Heading>
            {description && <div className="text-muted text-sm">{description}</div>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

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
