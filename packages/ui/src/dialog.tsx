"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog } from "react-aria-components/Dialog";
import { Heading } from "react-aria-components/Heading";
import { Modal, ModalOverlay } from "react-aria-components/Modal";
import { IconButton } from "./button";

import { useUiWords } from "./ui-provider";

const WIDTHS = { small: "sm:max-w-md", medium: "sm:max-w-xl", large: "sm:max-w-3xl" };

interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** Whether a press outside closes it. Leave this off for a form: a stray tap would lose it. */
  isDismissable?: boolean;
  size?: keyof typeof WIDTHS;
  children: ReactNode;
}

/** Open for as long as it is rendered, so what it holds starts afresh each time. */
export function Dialog({
  title,
  description,
  onClose,
  isDismissable,
  size = "medium",
  children,
}: DialogProps) {
  const words = useUiWords();
  return (
    <ModalOverlay
      isOpen
      onOpenChange={onClose}
      isDismissable={isDismissable}
      className="fixed inset-x-0 top-0 z-40 flex h-(--visual-viewport-height) animate-fade-in items-end justify-center bg-night/45 pt-4 sm:items-center sm:p-6"
    >
      <Modal
        className={clsx(
          "flex max-h-full w-full animate-rise-in overflow-clip rounded-t-base bg-card shadow-soft sm:rounded-base",
          WIDTHS[size],
        )}
      >
        <AriaDialog className="w-full scroll-pb-24 overflow-y-auto p-4 pb-0 outline-none sm:p-6 sm:pb-0">
          <div className="mb-4 flex items-start gap-4">
            <div className="wrap-anywhere min-w-0 flex-1">
              <Heading slot="title" className="font-bold text-xl">
                {title}
              </Heading>
              {description && <div className="mt-1 text-muted">{description}</div>}
            </div>
            <IconButton icon={X} label={words.close} onPress={onClose} className="-m-2" />
          </div>
          <div className="pb-4 sm:pb-6">{children}</div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

/** The last thing in a dialog. It stays in view while the rest scrolls. */
export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className="sticky bottom-0 -mx-4 mt-6 -mb-4 flex flex-wrap justify-end gap-2 border-t bg-card px-4 py-4 sm:-mx-6 sm:-mb-6 sm:px-6">
      {children}
    </div>
  );
}
