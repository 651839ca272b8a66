import type { ReactNode } from "react";
import { Control, type ControlProps } from "@/shared/access/control";

interface PictureChoiceProps extends Pick<ControlProps, "onActivate" | "supporter"> {
  picture: ReactNode;
  label: string;
  note?: string;
}

export function PictureChoice({ picture, label, note, ...control }: PictureChoiceProps) {
  return (
    <Control
      scanFirst
      {...control}
      className="flex min-h-target cursor-pointer select-none flex-col items-center gap-1 rounded-picture border high-contrast:border-3 border-line-strong/50 bg-card p-2 pb-3 tight:gap-0 tight:p-1 shadow-soft transition-colors hover:border-line-strong"
    >
      {picture}
      <span className="font-semibold leading-tight sm:not-enlarged:not-tight:text-lg/tight">
        {label}
      </span>{" "}
      {note && <span className="text-muted text-sm/tight">{note}</span>}
    </Control>
  );
}
