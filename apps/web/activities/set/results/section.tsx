import { type ReactNode, useId } from "react";

/** A titled box within an assignment's results. */
export function Section({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div role="group" aria-labelledby={id} className="min-w-0 space-y-2 rounded-base border p-4">
      <h3 id={id} className="font-semibold">
        {title}
      </h3>
      {children}
    </div>
  );
}
