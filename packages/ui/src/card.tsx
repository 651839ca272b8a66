import clsx from "clsx";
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
