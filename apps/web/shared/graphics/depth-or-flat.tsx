import { Component, type ReactNode, Suspense } from "react";
import { useWebGl } from "./use-webgl";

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
