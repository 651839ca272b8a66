import { AUDIO_LIMITS, sha256InName } from "@playpath/clinic/inputs";
import { IconButton, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Mic, Play, Square, Upload, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { sendFile } from "@/shared/api/files";
import { draftFileUrl } from "@/shared/content/file-url";
import { useUndoToast } from "@/shared/forms/form";
import { playClip } from "@/shared/speech/speech";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { draftApiPath } from "../../paths";
import { FilePicker } from "../../pictures/file-picker";
import { type LinePlace, useLine, useOpenDraft } from "../draft/open-draft";
import { asWav, type ClipProblem, LONGEST_CLIP_SECONDS } from "./wav";

type MicrophoneProblem = "insecure" | "noMicrophone";

/** Leaves a second for the recorder to finish, so that a full-length clip is not too long. */
const LONGEST_MS = (LONGEST_CLIP_SECONDS - 1) * 1000;

function useMicrophone(
  onClip: (clip: Blob) => void,
  onProblem: (problem: MicrophoneProblem) => void,
) {
  const [phase, setPhase] = useState<"idle" | "asking" | "recording">("idle");
  const recorder = useRef<MediaRecorder>(null);
  const isShown = useRef(false);
  const stop = () => recorder.current?.stop();
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      recorder.current?.stop();
    };
  }, []);

  function record(stream: MediaStream): void {
    const current = new MediaRecorder(stream);
    const timer = setTimeout(stop, LONGEST_MS);
    current.ondataavailable = ({ data }) => isShown.current && onClip(data);
    current.onstop = () => {
      clearTimeout(timer);
      for (const track of stream.getTracks()) track.stop();
      setPhase("idle");
    };
    current.start();
    recorder.current = current;
    setPhase("recording");
    // The field may have closed while the browser was asking.
    if (!isShown.current) stop();
  }

  async function start(): Promise<void> {
    if (!navigator.mediaDevices) return onProblem("insecure");
    setPhase("asking");
    try {
      record(await navigator.mediaDevices.getUserMedia({ audio: true }));
    } catch {
      setPhase("idle");
      onProblem("noMicrophone");
    }
  }

  return { phase, start, stop };
}

const LIMITS = { megabytes: AUDIO_LIMITS.bytes / 1e6, seconds: LONGEST_CLIP_SECONDS };

/** Two cells of its line's grid: the buttons, and under the line whatever needs saying. */
export function Recording({ name, ...place }: LinePlace & { name: string }) {
  const t = useTranslations("studio.recording");
  const toast = useUndoToast();
  const { draft } = useOpenDraft();
  const { text, recording, recordedText = "", setRecording } = useLine(place);
  const [problem, setProblem] = useState<ClipProblem | MicrophoneProblem | "unplayable">();
  const words = text.trim();

  const upload = useMutation({
    async mutationFn(clip: Blob) {
      setProblem(undefined);
      const wav = await asWav(clip);
      if (!wav.ok) return setProblem(wav.problem);
      const path = draftApiPath(draft.id, "recordings");
      const { file } = await sendFile<{ file: string }>(path, wav.value);
      setRecording({ file, of: words });
    },
  });
  const microphone = useMicrophone(upload.mutate, setProblem);
  const isRecording = microphone.phase === "recording";

  function remove(file: string): void {
    setRecording(undefined);
    toast(t("removed"), () => setRecording({ file, of: recordedText }));
  }
  const play = (file: string) =>
    playClip(draftFileUrl(draft.id, sha256InName(file)), () => setProblem("unplayable"));

  return (
    <>
      <div className="flex items-center gap-0.5 self-end pb-1">
        <IconButton
          size="small"
          variant={isRecording ? "danger" : "plain"}
          icon={isRecording ? Square : Mic}
          label={t(isRecording ? "stop" : "record", { name })}
          isDisabled={!words && !isRecording}
          isPending={microphone.phase === "asking" || upload.isPending}
          onPress={isRecording ? microphone.stop : microphone.start}
        />
        {recording ? (
          <>
            <IconButton
              size="small"
              variant="quiet"
              icon={Play}
              label={t("play", { name })}
              onPress={() => play(recording)}
            />
            <IconButton
              size="small"
              icon={X}
              label={t("remove", { name })}
              onPress={() => remove(recording)}
            />
          </>
        ) : (
          <FilePicker accept="audio/*" onChoose={([file]) => file && upload.mutate(file)}>
            {(open) => (
              <IconButton
                size="small"
                icon={Upload}
                label={t("upload", { name })}
                isDisabled={!words || isRecording}
                onPress={open}
              />
            )}
          </FilePicker>
        )}
      </div>
      <div className="col-span-full flex flex-col gap-2 pt-2 text-sm empty:hidden">
        {isRecording && <Notice>{t("listening")}</Notice>}
        {problem && !isRecording && (
          <Notice tone="danger">{t(`problems.${problem}`, LIMITS)}</Notice>
        )}
        <FailureNotice error={upload.error} />
        {recording && words && recordedText !== words && (
          <Notice
            tone="attention"
            button={{
              label: t("stillRight"),
              onPress: () => setRecording({ file: recording, of: words }),
            }}
          >
            {t("stale", { recorded: recordedText })}
          </Notice>
        )}
      </div>
    </>
  );
}
