import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button, LinkButton } from "./button";

const TONES = {
  neutral: { background: "bg-sunken", text: "text-muted" },
  primary: { background: "bg-primary-soft", text: "text-primary" },
  info: { background: "bg-info-soft", text: "text-info" },
  success: { background: "bg-success-soft", text: "text-success" },
  attention: { background: "bg-attention-soft", text: "text-attention" },
  danger: { background: "bg-danger-soft", text: "text-danger" },
};

export type Tone = keyof typeof TONES;

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  success: CircleCheck,
  attention: TriangleAlert,
  danger: CircleAlert,
};

export type NoticeButtonProps = { label: string; variant?: "primary" } & (
  | { href: string }
  | { onPress(): void; isPending?: boolean }
);

function NoticeButton({ label, ...props }: NoticeButtonProps) {
  if ("href" in props)
    return (
      <LinkButton size="small" {...props}>
        {label}
      </LinkButton>
    );
  return (
    <Button size="small" {...props}>
      {label}
    </Button>
  );
}

interface NoticeProps {
  /** A `danger` notice is announced when it appears. */
  tone?: Tone;
  title?: ReactNode;
  icon?: LucideIcon;
  /** The one thing to do about it, as a small button or link. `action` takes anything else. */
  button?: NoticeButtonProps | false;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice(props: NoticeProps) {
  const { tone = "info", title, icon, button, action, className, children } = props;
  const Icon = icon ?? ICONS[tone] ?? Info;
  const { background, text } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : undefined}
      className={clsx(
        "flex flex-wrap items-center gap-3 rounded-base px-4 py-3",
        background,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-3">
        <Icon size={20} className={clsx("mt-0.5 shrink-0", text)} />
        <div className="wrap-anywhere min-w-0 flex-1">
          {title && <p className={clsx("font-semibold", text)}>{title}</p>}
          {children && <div className="py-0.5 text-sm">{children}</div>}
        </div>
      </div>
      {button ? <NoticeButton {...button} /> : action}
    </div>
  );
}

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = "neutral", icon: Icon, children }: BadgeProps) {
  return (
    <span
      className={clsx(
        "inline-flex w-fit shrink-0 items-center gap-1 whitespace-nowrap rounded-full px-2.5 py-0.5 font-semibold text-[0.8125rem] leading-5",
        TONES[tone].background,
        TONES[tone].text,
      )}
    >
      {Icon && <Icon size={14} strokeWidth={2.25} />}
      {children}
    </span>
  );
}
