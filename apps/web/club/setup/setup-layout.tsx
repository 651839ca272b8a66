import type { ReactNode } from "react";
import { Panel } from "@/club/frame/page";
import { useClub } from "@/club/store";
import { BackSwatch } from "@/kits/cards/board/looks/swatches";

interface SetupLayoutProps {
  /** How many cards to show face down. */
  boardSize: number;
  /** What starts the match. */
  action: ReactNode;
  children: ReactNode;
}

export function SetupLayout({ boardSize, action, children }: SetupLayoutProps) {
  const { back } = useClub().appearance;
  const places = Array.from({ length: boardSize }, (_, place) => place);
  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[minmax(0,1fr)_minmax(0,30%)] lg:gap-8">
      <Panel className="flex flex-col gap-4">{children}</Panel>
      <div className="flex flex-col gap-5 max-md:order-first md:sticky md:top-6">
        {action}
        <div className="grid grid-cols-3 gap-2.5 rounded-picture border-2 border-starlight/40 p-4 max-md:hidden">
          {places.map((place) => (
            <BackSwatch key={place} back={back} />
          ))}
        </div>
      </div>
    </div>
  );
}
