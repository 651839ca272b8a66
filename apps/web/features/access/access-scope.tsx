import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useLocale } from "@/features/play/content/strings";
import styles from "./access.module.css";
import { DwellRail } from "./dwell/rail";
import type { AccessPlan } from "./plan";
import { startScanning } from "./scan/scanning";

export const AccessPlanContext = createContext<AccessPlan>({ scan: null, dwellMs: null });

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
  const start = useEffectEvent(() =>
    scan && scope.current ? startScanning(scope.current, scan, language) : undefined,
  );
  // An equal plan must not restart the scan.
  const scanKey = JSON.stringify(scan);
  useEffect(() => start(), [scanKey, language]);

  return (
    <div ref={scope} className={styles.scope}>
      <div className={styles.page}>
        <Supersede value={setSuperseded}>{children}</Supersede>
      </div>
      {!superseded && plan.dwellMs !== null && <DwellRail scope={scope} dwellMs={plan.dwellMs} />}
    </div>
  );
}
