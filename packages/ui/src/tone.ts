export const TONES = {
  neutral: { ground: "bg-sunken", text: "text-muted" },
  primary: { ground: "bg-primary-soft", text: "text-primary" },
  info: { ground: "bg-info-soft", text: "text-info" },
  success: { ground: "bg-success-soft", text: "text-success" },
  attention: { ground: "bg-attention-soft", text: "text-attention" },
  danger: { ground: "bg-danger-soft", text: "text-danger" },
};

export type Tone = keyof typeof TONES;
