import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { AccessScope } from "@/shared/access/access-scope";
import { Panel } from "./page";

interface ClubDialogProps {
  title: string;
  onCancel(): void;
  children: ReactNode;
}

/** Focus starts on the title, so that a switch which types Space cannot answer by accident. */
export function ClubDialog({ title, onCancel, children }: ClubDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    heading.current?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onCancel}
      className="size-full max-h-none max-w-none animate-fade-in bg-table-shade/75"
    >
      <AccessScope>
        <div className="grid min-h-[calc(100dvh-var(--dwell-rail-height,0px))] place-items-center p-4">
          <Panel className="flex w-full max-w-lg flex-col gap-4">
            <h2
              ref={heading}
              id={id}
              tabIndex={-1}
              className="font-extrabold text-2xl shadow-none outline-none"
            >
              {title}
            </h2>
            {children}
          </Panel>
        </div>
      </AccessScope>
    </dialog>
  );
}
