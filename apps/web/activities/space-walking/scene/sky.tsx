import { memo } from "react";
import { Planet, Stars } from "../art/heavens";

/** Painted once and never moved, because these players get dizzy. Fills a positioned parent. */
export const Sky = memo(function Sky() {
  return (
    <div
      aria-hidden="true"
      className="@container-size absolute inset-0 overflow-hidden bg-radial from-space-haze/70 to-75% to-night bg-night"
    >
      <svg
        aria-hidden="true"
        viewBox="0 0 1000 1000"
        preserveAspectRatio="xMidYMid slice"
        className="size-full"
      >
        <Stars width={1000} height={1000} count={240} size={1.6} />
      </svg>
      <svg
        aria-hidden="true"
        viewBox="-100 -70 200 140"
        className="absolute start-[4%] bottom-[6%] w-[26cqmin]"
      >
        <Planet />
      </svg>
    </div>
  );
});
