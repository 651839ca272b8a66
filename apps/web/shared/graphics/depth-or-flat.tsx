import { Component, type ReactNode, Suspense, useCallback, useState } from "react";

interface DepthOrFlatProps {
  /** False when the player has chosen the flat drawing. */
  wanted: boolean;
  flat: ReactNode;
  /** A lazily loaded scene. It calls `onLost` when its WebGL context is lost. */
  children(onLost: () => void): ReactNode;
}

/** Draws flat while the 3D scene loads, and for good where WebGL is missing, fails or is lost. */
export function DepthOrFlat({ wanted, flat, children }: DepthOrFlatProps) {
  const { available, giveUp } = useWebGl(wanted);
  if (!available) return flat;
  return (
    <OnFailure onFailure={giveUp}>
      <Suspense fallback={flat}>{children(giveUp)}</Suspense>
    </OnFailure>
  );
}

class OnFailure extends Component<{ onFailure(): void; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

let supported: boolean | undefined;

function hasWebGl(): boolean {
  if (supported === undefined) {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    supported = context !== null;
  }
  return supported;
}

/** Whether to draw in 3D. After a loss a scene stays flat, so that play does not flicker between the two. */
function useWebGl(wanted: boolean) {
  const [lost, setLost] = useState(false);
  const giveUp = useCallback(() => setLost(true), []);
  return { available: wanted && !lost && hasWebGl(), giveUp };
}
