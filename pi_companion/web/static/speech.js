// Speaks what the box says, with the browser's own voice. Browsers allow that only after a touch or a key.

import { follow } from "./api.js";

/** `isWanted` is asked before each utterance, and `caption` is given every one. */
export function speakForTheBox(isWanted, caption) {
  let heard = null;
  /** @param {Server.SpokenLine} line */
  const hear = ({ serial, text, language }) => {
    const isNew = heard !== null && serial !== heard;
    heard = serial;
    caption?.(text);
    if (!isNew || !isWanted() || !("speechSynthesis" in window)) return;
    if (speechSynthesis.pending) speechSynthesis.cancel(); // A slower voice than the box's must not fall behind.
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
  };
  follow("/api/speech/live", hear, () => {});
}
