"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "react-aria-components/Button";
import {
  Disclosure as AriaDisclosure,
  type DisclosureProps as AriaDisclosureProps,
  DisclosurePanel,
} from "react-aria-components/Disclosure";

interface DisclosureProps extends Omit<AriaDisclosureProps, "className" | "children"> {
  title: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ title, className, children, ...props }: DisclosureProps) {
  return (
    <AriaDisclosure {...props} className={clsx("min-w-0", className)}>
      <Button
        slot="trigger"
        className="group flex min-h-9 cursor-pointer items-center gap-1.5 rounded-md text-start font-semibold text-primary pointer-coarse:min-h-11 hover:underline"
      >
        {title}
        <ChevronDown
          size={18}
          className="shrink-0 transition-transform group-aria-expanded:rotate-180"
        />
      </Button>
      <DisclosurePanel>
        <div className="pt-2">{children}</div>
      </DisclosurePanel>
    </AriaDisclosure>
  );
}
