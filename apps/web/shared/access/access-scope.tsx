import {
  type CSSProperties,
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useLocale } from "@/shared/speech/strings";
import styles from "./access.module.css";
import { DwellRail } from "./dwell/rail";
import { requireHold } from "./minimum-hold";
import { type AccessPlan, planFor } from "./plan";
import { AdultsTurn } from "./scan/adults-turn";
import { startScanning } from "./scan/scanning";

export const AccessPlanContext = createContext<AccessPlan>(planFor([]));

const Supersede = createContext<((superseded: boolean) => void) | null>(null);

/** Runs the plan for every control inside it. Where scopes nest, only the innermost runs. */
export function AccessScope({ children }: { children: ReactNode }) {
  const plan = useContext(AccessPlanContext);
  const { language } = useLocale();
  const scope = useRef<HTMLDivElement>(null);
  const [superseded, setSuperseded] = useState(false);
  const supersedeOuter = useContext(Supersede);
  useLayoutEffect(() => {
    supersedeOuter?.(true);
    return () => supersedeOuter?.(false);
  }, [supersedeOuter]);

  const scan = superseded ? null : plan.scan;
  const holdMs = superseded ? 0 : plan.holdMs;
  const start = useEffectEvent(() =>
    scan && scope.current ? startScanning(scope.current, scan, holdMs, language) : undefined,
  );
  // An equal plan must not restart the scan.
  const scanKey = JSON.stringify(scan);
  useEffect(() => start(), [scanKey, holdMs, language]);
  useEffect(
    () => (holdMs > 0 && scope.current ? requireHold(scope.current, holdMs) : undefined),
    [holdMs],
  );
  const [adultsTurn, setAdultsTurn] = useState(false);

  return (
    <div
      ref={scope}
      className={styles.scope}
      data-screen-switch={(scan?.screen && !adultsTurn) || undefined}
      data-minimum-hold={holdMs > 0 || undefined}
      style={{ "--hold": `${holdMs}ms` } as CSSProperties}
    >
      <div className={styles.page}>
        <Supersede value={setSuperseded}>{children}</Supersede>
      </div>
      {scan?.screen && <AdultsTurn taken={adultsTurn} onChange={setAdultsTurn} />}
      {!superseded && plan.dwellMs !== null && <DwellRail scope={scope} dwellMs={plan.dwellMs} />}
    </div>
  );
}
