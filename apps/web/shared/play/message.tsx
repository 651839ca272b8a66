import clsx from "clsx";
import {
  CalendarClock,
  CloudOff,
  HardDrive,
  Hourglass,
  ImageOff,
  Info,
  Link2Off,
  LoaderCircle,
  type LucideIcon,
  Moon,
} from "lucide-react";
import type { ReactNode } from "react";
import { Heading } from "@/shared/access/heading";
import { useStrings } from "@/shared/speech/strings";
import type { ProblemKind } from "./problem";

export function Emblem({ icon: Icon }: { icon: LucideIcon }) {
  return (
    <span className="grid size-28 shrink-0 place-items-center rounded-full bg-primary-soft text-primary">
      <Icon size={52} strokeWidth={1.5} />
    </span>
  );
}

interface MessageProps {
  emblem: ReactNode;
  title: string;
  body?: string;
  children?: ReactNode;
  footer?: ReactNode;
}

/** A whole screen that says one thing. Its children are the ways on. */
export function Message({ emblem, title, body, children, footer }: MessageProps) {
  return (
    <main className="mx-auto flex min-h-dvh max-w-3xl animate-fade-in flex-col items-center justify-center gap-6 px-4 py-8 text-center">
      {emblem}
      <Heading key={title} className="text-balance font-bold text-3xl sm:text-4xl">
        {title}
      </Heading>
      {body && <p className="max-w-xl text-balance text-muted text-xl">{body}</p>}
      <div
        className={clsx(
          "flex flex-wrap justify-center gap-6 has-[>:only-child]:in-reach",
          children && "mt-2",
        )}
      >
        {children}
      </div>
      {footer}
    </main>
  );
}

const ICONS: Partial<Record<ProblemKind, LucideIcon>> = {
  storage: HardDrive,
  not_saved: HardDrive,
  unreachable: CloudOff,
  expired: CloudOff,
  clock: CalendarClock,
  content: ImageOff,
  resting: Moon,
  revoked: Link2Off,
  forgotten: Link2Off,
  unknown_link: Link2Off,
  throttled: Hourglass,
};

type ProblemMessageProps = { problem: ProblemKind } & Pick<MessageProps, "children" | "footer">;

export function ProblemMessage({ problem, ...rest }: ProblemMessageProps) {
  const t = useStrings();
  return (
    <Message
      emblem={<Emblem icon={ICONS[problem] ?? Info} />}
      title={t(`problem.${problem}.title`)}
      body={t(`problem.${problem}.body`)}
      {...rest}
    />
  );
}

export function Loading() {
  const t = useStrings();
  return (
    <main className="grid min-h-dvh place-items-center text-muted">
      <p role="status" className="flex items-center gap-3 text-xl">
        <LoaderCircle className="animate-spin" />
        {t("app.loading")}
      </p>
    </main>
  );
}
