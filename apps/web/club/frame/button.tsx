import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { openPage } from "@/club/paths";
import { Control, type ControlProps } from "@/shared/access/control";

export const TONES = {
  /** The one thing to do next. It shows on a table and on paper. */
  brass: "border-space-gold bg-starlight text-ink hover:border-ink",
  paper: "border-line-strong bg-card text-ink hover:bg-sunken",
  /** Only on a table. */
  felt: "border-card/35 bg-table-shade/45 text-card hover:bg-table-shade/70 high-contrast:border-card",
};

export const PRESSABLE =
  "cursor-pointer select-none rounded-base border-2 transition-colors aria-disabled:cursor-default";

interface ClubButtonProps extends ControlProps {
  icon?: LucideIcon | undefined;
  tone?: keyof typeof TONES;
}

export function ClubButton(props: ClubButtonProps) {
  const { icon: Icon, tone = "paper", className, children, ...rest } = props;
  return (
    <Control
      {...rest}
      className={clsx(
        "flex min-h-14 min-w-14 items-center justify-center gap-2.5 px-4 py-2",
        "text-center font-bold text-lg leading-tight aria-disabled:opacity-60",
        PRESSABLE,
        TONES[tone],
        className,
      )}
    >
      {Icon && <Icon aria-hidden size={24} className="shrink-0" />}
      {children}
    </Control>
  );
}

/** A control, since an anchor would be out of a switch's reach. */
export function ClubLink({ to, ...rest }: Omit<ClubButtonProps, "onActivate"> & { to: string }) {
  return <ClubButton {...rest} onActivate={() => openPage(to)} />;
}
