"use client";

import { CircleAlert, CircleCheck, X } from "lucide-react";
import { createContext, type ReactNode, use, useCallback, useRef, useState } from "react";
import {
  UNSTABLE_Toast as AriaToast,
  type QueuedToast,
  Text,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components/Toast";
import { Button, IconButton } from "./button";

import { useUiWords } from "./ui-provider";

interface Toast {
  message: string;
  tone?: "success" | "danger";
  /** Usually undo. The toast stays, to be tried again, if `run` rejects; `run` reports why. */
  action?: { label: string; run: () => Promise<unknown> };
}

const NEWS_MS = 5000;
const DECISION_MS = 20_000;

const ShowToast = createContext<((toast: Toast) => void) | null>(null);

export function useToast() {
  const show = use(ShowToast);
  if (!show) throw new Error("useToast needs a ToastProvider above it");
  return show;
}

export function ToastProvider({ children }: { children: ReactNode }) {
  const [queue] = useState(() => new ToastQueue<Toast>({ maxVisibleToasts: 3 }));
  const news = useRef<string>(null);
  const show = useCallback(
    (toast: Toast) => {
      const needsThought = toast.action || toast.tone === "danger";
      // Plain news gives way to the next toast, which may well contradict it.
      if (news.current) queue.close(news.current);
      const key = queue.add(toast, { timeout: needsThought ? DECISION_MS : NEWS_MS });
      news.current = needsThought ? null : key;
    },
    [queue],
  );
  return (
    <ShowToast value={show}>
      {children}
      <ToastRegion
        queue={queue}
        className="fixed inset-x-4 bottom-20 z-35 mx-auto flex max-w-md flex-col-reverse gap-2 rounded-base lg:bottom-6 print:hidden"
      >
        {({ toast }) => <ToastCard toast={toast} onDone={() => queue.close(toast.key)} />}
      </ToastRegion>
    </ShowToast>
  );
}

interface ToastCardProps {
  toast: QueuedToast<Toast>;
  onDone: () => void;
}

function ToastCard({ toast, onDone }: ToastCardProps) {
  const words = useUiWords();
  const { message, tone, action } = toast.content;
  const [pending, setPending] = useState(false);
  return (
    <AriaToast
      toast={toast}
      className="flex animate-rise-in items-center gap-2 rounded-base border border-line-strong bg-card py-2 ps-4 pe-2 shadow-soft"
    >
      {tone === "danger" ? (
        <CircleAlert size={20} className="shrink-0 text-danger" />
      ) : (
        <CircleCheck size={20} className="shrink-0 text-success" />
      )}
      <ToastContent className="wrap-anywhere min-w-0 flex-1 ps-1">
        <Text slot="title">{message}</Text>
      </ToastContent>
      {action && (
        <Button
          variant="quiet"
          size="small"
          isPending={pending}
          onPress={() => {
            setPending(true);
            action.run().then(onDone, () => setPending(false));
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton slot="close" icon={X} size="small" label={words.close} />
    </AriaToast>
  );
}
