// The table's sound files, the pond, and the helper's voice.

import { preferences, table } from "./store.js";

const LATE_MS = 700; // a sound that took longer to load would belong to something else
const clips = new Map(); // promises of decoded sounds, by name
let audio = null; // not made while muted, as even a silent one can disturb a call
let pond = null; // a promise of its source, while it plays
let said = [];
let hasSpoken = false;

const isAudible = () => preferences().sound && !document.hidden && audio?.state === "running";

/** WebKit starts sound and speech only during a tap: after every load, and again after a call or a locked screen. */
export function unlock() {
  if (preferences().sound && audio?.state !== "running") {
    audio ??= new AudioContext();
    audio.onstatechange = followPond;
    audio.resume();
  }
  if (!hasSpoken && said.length && !speechSynthesis.speaking) say(said);
}

async function source(sound) {
  if (!clips.has(sound)) {
    const decode = async (response) => audio.decodeAudioData(await response.arrayBuffer());
    clips.set(sound, fetch(`sounds/${sound}`).then(decode));
  }
  try {
    const node = new AudioBufferSourceNode(audio, { buffer: await clips.get(sound) });
    node.connect(audio.destination);
    return node;
  } catch {
    clips.delete(sound);
    return null;
  }
}

export async function play(sound) {
  if (!sound || !audio || !preferences().sound) return;
  const asked = performance.now();
  const node = await source(sound);
  if (isAudible() && performance.now() - asked < LATE_MS) node?.start();
}

export function followPond() {
  const wanted = isAudible() && preferences().pond && table.play && !table.play.over;
  if (wanted && !pond) {
    pond = source("pond");
    pond.then((node) => node && Object.assign(node, { loop: true }).start());
  } else if (!wanted && pond) {
    pond.then((node) => node?.stop());
    pond = null;
  }
}

/** Reads out what is new among the helper's sentences. A new question cuts in. */
export function speak(sentences, cutIn) {
  if (!window.speechSynthesis || !preferences().helper_voice || document.hidden) sentences = [];
  const fresh = sentences.filter((sentence) => !said.includes(sentence));
  if (said.length && (!sentences.length || (cutIn && fresh.length))) speechSynthesis.cancel();
  said = sentences;
  say(fresh);
}

function say(sentences) {
  for (const sentence of sentences) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { lang: table.language, rate: 0.95 });
    utterance.onstart = () => (hasSpoken = true);
    speechSynthesis.speak(utterance);
  }
}
