"use client";

import type { ReactNode } from "react";
import {
  Tabs as AriaTabs,
  type TabsProps as AriaTabsProps,
  Tab,
  TabList,
  TabPanel,
} from "react-aria-components/Tabs";

interface TabsProps extends Omit<AriaTabsProps, "children"> {
  label: string;
  tabs: readonly { id: string; label: ReactNode; content: ReactNode }[];
}

export function Tabs({ label, tabs, ...props }: TabsProps) {
  return (
    <AriaTabs {...props}>
      <TabList aria-label={label} className="flex flex-wrap border-b">
        {tabs.map((tab) => (
          <Tab
            key={tab.id}
            id={tab.id}
            className="data-focus-visible:focus-ring-inset flex min-h-11 cursor-pointer items-center gap-2 whitespace-nowrap rounded-t-md border-transparent border-b-3 px-4 font-semibold text-muted transition-colors hover:text-ink data-selected:border-primary data-selected:text-primary"
          >
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {tabs.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className="mt-4 rounded-md">
          {tab.content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
